package org.urnbench.internal.engine;

import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.urnbench.internal.tally.Tally;

/** One way to run trials. A kernel holds scratch space, so each thread has its own. */
@FunctionalInterface
public interface Kernel {
    /**
     * Runs exactly {@code trials} trials, at most one block, and returns a new tally of them.
     *
     * @param stream for {@code fast}, gives the block's generator newly seeded on every call; for {@code replay}, gives
     *     the run's one generator, which is left just after the last trial's last call
     */
    Tally run(Supplier<RandomGenerator> stream, long trials);
}
