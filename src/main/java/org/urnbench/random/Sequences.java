package org.urnbench.random;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.RandomAccess;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Samples and weighted choices. Each checks its arguments before it draws. */
final class Sequences {
    private Sequences() {}

    static <T extends @Nullable Object> List<T> sample(MersenneTwister twister, List<T> population, int k) {
        List<T> items = indexable(population);
        List<T> sample = new ArrayList<>();
        for (long position : distinctPositions(twister, items.size(), k)) {
            sample.add(items.get((int) position));
        }
        return sample;
    }

    static <T extends @Nullable Object> List<T> sample(
            MersenneTwister twister, List<T> population, int[] counts, int k) {
        requireOneEach(population, counts.length, "counts");
        long[] ends = new long[counts.length];
        long total = 0;
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] < 0) {
                throw new IllegalArgumentException("count " + i + " is negative: " + counts[i]);
            }
            total += counts[i];
            ends[i] = total;
        }
        List<T> items = indexable(population);
        List<T> sample = new ArrayList<>();
        for (long position : distinctPositions(twister, total, k)) {
            sample.add(items.get(firstOrLast(ends.length, i -> position < ends[i])));
        }
        return sample;
    }

    static long[] distinctPositions(MersenneTwister twister, long size, int k) {
        if (k < 0 || k > size) {
            throw new IllegalArgumentException("cannot sample " + k + " from a population of " + size);
        }
        return size <= largestPool(k) ? fromPool(twister, Math.toIntExact(size), k) : byRedrawing(twister, size, k);
    }

    /** Python keeps a pool while that takes less memory than a set of k, and the two methods draw differently. */
    private static long largestPool(int k) {
        long table = 0;
        if (k > 5) {
            table = 4;
            while (table < 3L * k) {
                table *= 4;
            }
        }
        return 21 + table;
    }

    private static long[] fromPool(MersenneTwister twister, int size, int k) {
        long[] pool = LongStream.range(0, size).toArray();
        long[] positions = new long[k];
        for (int i = 0; i < k; i++) {
            int left = size - i;
            int slot = Integers.below(twister, left);
            positions[i] = pool[slot];
            pool[slot] = pool[left - 1];
        }
        return positions;
    }

    private static long[] byRedrawing(MersenneTwister twister, long size, int k) {
        Set<Long> taken = new HashSet<>();
        long[] positions = new long[k];
        for (int i = 0; i < k; i++) {
            do {
                positions[i] = Integers.below(twister, size);
            } while (!taken.add(positions[i]));
        }
        return positions;
    }

    static <T extends @Nullable Object> List<T> choices(MersenneTwister twister, List<T> population, int k) {
        if (k > 0) {
            requireItems(population);
        }
        List<T> items = indexable(population);
        List<T> chosen = new ArrayList<>();
        for (int i = 0; i < k; i++) {
            chosen.add(items.get((int) (twister.nextDouble() * items.size())));
        }
        return chosen;
    }

    static <T extends @Nullable Object> List<T> choices(
            MersenneTwister twister, List<T> population, double[] cumulative, int k) {
        requireOneEach(population, cumulative.length, "weights");
        requireItems(population);
        double total = cumulative[cumulative.length - 1];
        if (total <= 0 || !Double.isFinite(total)) {
            throw new IllegalArgumentException("the weights must have a positive, finite total, not " + total);
        }
        List<T> items = indexable(population);
        List<T> chosen = new ArrayList<>();
        for (int draw = 0; draw < k; draw++) {
            double point = twister.nextDouble() * total;
            chosen.add(items.get(firstOrLast(cumulative.length, i -> point < cumulative[i])));
        }
        return chosen;
    }

    static double[] runningTotals(double[] weights) {
        double[] totals = weights.clone();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
        }
        return totals;
    }

    /** Bisects for the first index that passes; the last index is never tested. */
    static int firstOrLast(int size, IntPredicate passes) {
        int low = 0;
        int high = size - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (passes.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    static void requireItems(List<?> population) {
        if (population.isEmpty()) {
            throw new IllegalArgumentException("cannot choose from an empty list");
        }
    }

    private static void requireOneEach(List<?> population, int given, String what) {
        if (given != population.size()) {
            throw new IllegalArgumentException(given + " " + what + " for a population of " + population.size());
        }
    }

    static <T extends @Nullable Object> List<T> indexable(List<T> list) {
        return list instanceof RandomAccess ? list : new ArrayList<>(list);
    }
}
