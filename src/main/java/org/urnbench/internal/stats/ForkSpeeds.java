package org.urnbench.internal.stats;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A speed from the means of separate JVMs. The JIT compiles each differently, so iterations within one are not
 * independent, and only the forks count as samples.
 *
 * @param interval a t interval; null for a single fork
 */
public record ForkSpeeds(double mean, @Nullable Interval interval) {
    public static ForkSpeeds of(double[] forkMeans, double confidence) {
        int forks = forkMeans.length;
        double mean = Arrays.stream(forkMeans).sum() / forks;
        if (forks < 2) {
            return new ForkSpeeds(mean, null);
        }
        double squares = Arrays.stream(forkMeans)
                .map(speed -> (speed - mean) * (speed - mean))
                .sum();
        return new ForkSpeeds(
                mean, around(mean, Tails.criticalT(confidence, forks - 1) * Math.sqrt(squares / (forks - 1) / forks)));
    }

    /** The interval that the same forks give at another level. */
    public static Interval atLevel(double mean, Interval interval, int forks, double from, double to) {
        return around(
                mean, (interval.high() - mean) * Tails.criticalT(to, forks - 1) / Tails.criticalT(from, forks - 1));
    }

    private static Interval around(double mean, double halfWidth) {
        return new Interval(Math.max(0, mean - halfWidth), mean + halfWidth);
    }
}
