package org.urnbench.random;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.RandomAccess;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * What all generators from Python do alike: shuffles, bounded doubles and streams.
 *
 * <p>No public method here may be final. The compiler repeats the others in each public subclass, and only that lets
 * reflection call them from another package.
 */
abstract class PortedRandom extends Random {
    private static final long serialVersionUID = 1L;

    private interface Swap {
        void exchange(int i, int j);
    }

    PortedRandom() {
        super(0);
    }

    /** A multiple of 2<sup>-53</sup> in [0, 1). */
    public abstract double random();

    /** The position from 0 to {@code last} whose item a shuffle moves to {@code last}. */
    abstract int shufflePartner(int last);

    /** Shuffles the list in place. */
    public void shuffle(List<?> items) {
        shuffleList(items);
    }

    private <T extends @Nullable Object> void shuffleList(List<T> list) {
        List<T> items = Sequences.indexable(list);
        shuffle(items.size(), (i, j) -> Collections.swap(items, i, j));
        if (!(list instanceof RandomAccess)) {
            Collections.copy(list, items);
        }
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(int[] items) {
        shuffle(items.length, (i, j) -> {
            int moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(long[] items) {
        shuffle(items.length, (i, j) -> {
            long moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(double[] items) {
        shuffle(items.length, (i, j) -> {
            double moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(float[] items) {
        shuffle(items.length, (i, j) -> {
            float moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(short[] items) {
        shuffle(items.length, (i, j) -> {
            short moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(char[] items) {
        shuffle(items.length, (i, j) -> {
            char moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(byte[] items) {
        shuffle(items.length, (i, j) -> {
            byte moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    /** Shuffles the array in place, as a list of its length would be. */
    public void shuffle(boolean[] items) {
        shuffle(items.length, (i, j) -> {
            boolean moved = items[i];
            items[i] = items[j];
            items[j] = moved;
        });
    }

    private void shuffle(int size, Swap swap) {
        for (int last = size - 1; last > 0; last--) {
            swap.exchange(last, shufflePartner(last));
        }
    }

    /** {@code random()}. */
    @Override
    public double nextDouble() {
        return random();
    }

    /** {@code uniform(0, bound)}, kept below the bound. */
    @Override
    public double nextDouble(double bound) {
        return nextDouble(0, bound);
    }

    /** {@code uniform(origin, bound)}, kept below the bound. */
    @Override
    public double nextDouble(double origin, double bound) {
        requireFiniteRange(origin, bound);
        return Math.min(origin + (bound - origin) * random(), Math.nextDown(bound));
    }

    @Override
    public IntStream ints() {
        return ints(Streams.ENDLESS);
    }

    @Override
    public IntStream ints(long size) {
        return Streams.ints(size, this::nextInt);
    }

    @Override
    public IntStream ints(int origin, int bound) {
        return ints(Streams.ENDLESS, origin, bound);
    }

    @Override
    public IntStream ints(long size, int origin, int bound) {
        requireRange(origin, bound);
        return Streams.ints(size, () -> nextInt(origin, bound));
    }

    @Override
    public LongStream longs() {
        return longs(Streams.ENDLESS);
    }

    @Override
    public LongStream longs(long size) {
        return Streams.longs(size, this::nextLong);
    }

    @Override
    public LongStream longs(long origin, long bound) {
        return longs(Streams.ENDLESS, origin, bound);
    }

    @Override
    public LongStream longs(long size, long origin, long bound) {
        requireRange(origin, bound);
        return Streams.longs(size, () -> nextLong(origin, bound));
    }

    @Override
    public DoubleStream doubles() {
        return doubles(Streams.ENDLESS);
    }

    @Override
    public DoubleStream doubles(long size) {
        return Streams.doubles(size, this::nextDouble);
    }

    @Override
    public DoubleStream doubles(double origin, double bound) {
        return doubles(Streams.ENDLESS, origin, bound);
    }

    @Override
    public DoubleStream doubles(long size, double origin, double bound) {
        requireFiniteRange(origin, bound);
        return Streams.doubles(size, () -> nextDouble(origin, bound));
    }

    private static void requireFiniteRange(double origin, double bound) {
        if (!(origin < bound && Double.isFinite(bound - origin))) {
            throw new IllegalArgumentException("no finite range from " + origin + " up to " + bound);
        }
    }

    static void requireRange(long origin, long bound) {
        if (origin >= bound) {
            throw new IllegalArgumentException("no range from " + origin + " up to " + bound);
        }
    }

    static void require(boolean holds, String rule, double value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", not " + value);
        }
    }
}
