package org.urnbench.internal.tally;

/**
 * Numbers the doubles in rising order, so that a {@link Histogram} can count them. Its bins are then of equal width
 * within each power of two, and so resolve any scale, and any spread that a double can hold.
 */
public final class RealKeys {
    private RealKeys() {}

    public static long of(double value) {
        long magnitude = Double.doubleToRawLongBits(Math.abs(value));
        return value < 0 ? -magnitude : magnitude;
    }

    public static double value(long key) {
        double magnitude = Double.longBitsToDouble(Math.abs(key));
        return key < 0 ? -magnitude : magnitude;
    }
}
