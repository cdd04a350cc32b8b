package org.urnbench.internal.stats;

/** A confidence interval, ends included. */
public record Interval(double low, double high) {
    public double halfWidth() {
        return (high - low) / 2;
    }

    public boolean contains(double value) {
        return low <= value && value <= high;
    }
}
