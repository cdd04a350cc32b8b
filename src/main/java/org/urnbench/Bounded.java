package org.urnbench;

/**
 * A sampled figure with its confidence interval. What is unknown is NaN, and an end that so few trials cannot bound is infinite.
 *
 * @param value the sample's own figure
 * @param low the interval's lower end
 * @param high the interval's upper end
 */
public record Bounded(double value, double low, double high) {
    static final Bounded UNKNOWN = new Bounded(Double.NaN, Double.NaN, Double.NaN);
}
