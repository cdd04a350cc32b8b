package org.urnbench.internal.run;

import java.io.Serializable;

/** Consecutive blocks of equal size. The short block that may end a run is a range of its own. */
public record BlockRange(long first, long blocks, long trialsEach) implements Serializable {
    /** The first block after this range. */
    public long end() {
        return first + blocks;
    }
}
