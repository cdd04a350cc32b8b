package org.urnbench.random;

import java.util.Arrays;

/** NumPy's {@code choice} with the chances {@code p}, and its checks of a list of chances. */
final class WeightedChoice {
    /** The square root of a double's precision. */
    private static final double TOLERANCE = 0x1p-26;

    private WeightedChoice() {}

    static void check(int population, double[] p) {
        if (p.length != population) {
            throw new IllegalArgumentException(p.length + " chances in p for a population of " + population);
        }
        for (int i = 0; i < p.length; i++) {
            if (!(p[i] >= 0)) {
                throw new IllegalArgumentException("p[" + i + "] must be 0 or more, not " + p[i]);
            }
        }
        double sum = compensatedSum(p, p.length);
        PortedRandom.require(Math.abs(sum - 1) <= TOLERANCE, "p must sum to 1", sum);
    }

    /** Kahan's sum of the first values, so that a list on the edge is refused just when NumPy refuses it. */
    static double compensatedSum(double[] values, int count) {
        double sum = 0;
        double surplus = 0;
        for (int i = 0; i < count; i++) {
            double term = values[i] - surplus;
            double next = sum + term;
            surplus = next - sum - term;
            sum = next;
        }
        return sum;
    }

    static int[] withReplacement(NumpyRandom random, double[] p, int size) {
        double[] ends = Sequences.runningTotals(p);
        double total = ends[ends.length - 1];
        Arrays.setAll(ends, i -> ends[i] / total);
        int[] chosen = new int[size];
        for (int draw = 0; draw < size; draw++) {
            double point = random.random();
            chosen[draw] = Sequences.firstOrLast(ends.length, i -> point < ends[i]);
        }
        return chosen;
    }

    /** Each round draws as many as are missing, keeps the first of each, and takes those out of the next round. */
    static int[] withoutReplacement(NumpyRandom random, double[] p, int size) {
        long possible = Arrays.stream(p).filter(chance -> chance > 0).count();
        if (possible < size) {
            throw new IllegalArgumentException(
                    "cannot choose " + size + " without replacement when only " + possible + " in p are above 0");
        }
        double[] left = p.clone();
        int[] chosen = new int[size];
        int found = 0;
        while (found < size) {
            for (int index : withReplacement(random, left, size - found)) {
                if (left[index] > 0) {
                    left[index] = 0;
                    chosen[found++] = index;
                }
            }
        }
        return chosen;
    }
}
