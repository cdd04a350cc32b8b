package org.urnbench.internal.engine;

import org.urnbench.internal.core.Fault;
import org.urnbench.internal.tally.Histogram;

/**
 * Bounds on a run. Neither changes the totals of a run that succeeds.
 *
 * @param maxDraws the draws and throws allowed in one trial
 * @param bins the most bins that a histogram keeps
 */
public record Limits(long maxDraws, int bins) {
    public static final long DEFAULT_MAX_DRAWS = 1_000_000_000L;

    /** Generated code sizes its counters on this. */
    public static final long HIGHEST_MAX_DRAWS = 1_000_000_000_000L;

    public static final Limits DEFAULT = new Limits(DEFAULT_MAX_DRAWS, Histogram.COARSE);

    /** Whether the fault is that a trial passed the limit on draws. */
    public static boolean isTooManyDraws(RuntimeException fault) {
        return fault.getCause() instanceof Fault.PassedMaxDraws;
    }
}
