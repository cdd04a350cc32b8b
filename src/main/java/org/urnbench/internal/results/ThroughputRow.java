package org.urnbench.internal.results;

import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.SpeedRatio;

/**
 * A row of throughput.csv: one JMH measurement.
 *
 * @param unit what is counted per second: {@code trials} for our own rows
 * @param interval null when JMH had too few samples for one
 * @param byForks whether the interval counts forks as its samples; an older file's pooled their iterations, and is too narrow
 * @param kernel empty in a file that does not say
 */
public record ThroughputRow(
        Subject subject,
        Backend backend,
        int threads,
        double perSecond,
        String unit,
        @Nullable Interval interval,
        double confidence,
        int forks,
        int samples,
        boolean byForks,
        String kernel) {
    /** How many times as fast as the other. */
    public SpeedRatio over(ThroughputRow other) {
        return SpeedRatio.of(perSecond, interval, other.perSecond, other.interval);
    }
}
