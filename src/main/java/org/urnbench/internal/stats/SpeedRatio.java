package org.urnbench.internal.stats;

import org.jspecify.annotations.Nullable;

/**
 * The ratio of two speeds that were measured independently.
 *
 * @param interval null when a measurement has none; its high end is infinite when the divisor may be zero
 */
public record SpeedRatio(double value, @Nullable Interval interval) {
    /** Fieller's interval, from the half-widths of two intervals at one level. */
    public static SpeedRatio of(
            double top, @Nullable Interval topInterval, double bottom, @Nullable Interval bottomInterval) {
        double value = top / bottom;
        if (topInterval == null || bottomInterval == null) {
            return new SpeedRatio(value, null);
        }
        // The upper halves, because a speed's lower bound may have been cut off at zero.
        double a = topInterval.high() / top - 1;
        double b = bottomInterval.high() / bottom - 1;
        double reach = 1 + Math.sqrt(Math.max(0, a * a + b * b - a * a * b * b));
        return new SpeedRatio(
                value,
                new Interval(
                        a < 1 ? value * (1 - a * a) / reach : 0,
                        b < 1 ? value * reach / (1 - b * b) : Double.POSITIVE_INFINITY));
    }

    /** Whether the interval rules out that the two are equal. */
    public boolean isClear() {
        return interval != null && !interval.contains(1);
    }
}
