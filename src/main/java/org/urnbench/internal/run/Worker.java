package org.urnbench.internal.run;

import org.urnbench.internal.tally.Tally;

/** Runs blocks for one thread. */
@FunctionalInterface
public interface Worker {
    /** Returns a new tally of the range, or throws the fault of its first faulty block. */
    Tally run(BlockRange range);
}
