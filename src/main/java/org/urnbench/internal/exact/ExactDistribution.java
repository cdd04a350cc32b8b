package org.urnbench.internal.exact;

import java.util.Arrays;

/** The probability of each value of a question, given its condition, in rising order of value. */
public final class ExactDistribution {
    private long[] values = new long[16];
    private double[] probabilities = new double[16];
    private int size;

    ExactDistribution() {}

    /** Values come in rising order. */
    void add(long value, double probability) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            probabilities = Arrays.copyOf(probabilities, 2 * size);
        }
        values[size] = value;
        probabilities[size++] = probability;
    }

    public int size() {
        return size;
    }

    public long valueAt(int index) {
        return values[index];
    }

    public double probabilityAt(int index) {
        return probabilities[index];
    }

    /** 0 for a value that cannot occur, and for one past those asked for. */
    public double probability(long value) {
        int index = Arrays.binarySearch(values, 0, size, value);
        return index < 0 ? 0 : probabilities[index];
    }
}
