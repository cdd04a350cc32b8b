package org.urnbench.internal.engine.compiled;

import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;

/** The base of every generated class, with the helpers that its code calls. */
public abstract class TrialLoop {
    /** Per question, the successes of a probability since they were last collected. */
    protected long[] hits = {};

    /** Per question, the trials of the last batch that met its given. */
    protected int[] accepted = {};

    /** Per question, a mean's values in the last batch. */
    protected long[][] values = {};

    /** The draws and throws that the steps with until may make in one trial. */
    protected long drawsToWait;

    List<Supplier<BadInput>> faults = List.of();

    /** Forgets whatever earlier blocks left in the urns' arrays. */
    protected abstract void reset();

    /** Runs one batch. */
    protected abstract void run(RandomGenerator random, int trials);

    protected final BadInput fault(int index) {
        return faults.get(Math.floorMod(index, faults.size())).get();
    }

    /** A constant table of the generated class, which keeps it in a static final field for the JIT's sake. */
    protected static Object table(ClassLoader loader, int index) {
        return ((LoopClass) loader).table(index);
    }

    /** Uniform below any positive bound, by Lemire's method on 63 bits. */
    protected static long below(RandomGenerator random, long bound) {
        while (true) {
            long fraction = random.nextLong() >>> 1;
            long low = fraction * bound;
            long rest = low & Long.MAX_VALUE;
            if (rest >= bound || rest >= (Long.MAX_VALUE % bound + 1) % bound) {
                return Math.multiplyHigh(fraction, bound) << 1 | low >>> 63;
            }
        }
    }

    /** Without a branch, which random data would defeat; the difference must fit. */
    protected static long larger(long a, long b) {
        long difference = a - b;
        return a - (difference & (difference >> 63));
    }

    protected static int larger(int a, int b) {
        return Math.max(a, b);
    }

    protected static int smaller(int a, int b) {
        return Math.min(a, b);
    }

    protected static long smaller(long a, long b) {
        long difference = a - b;
        return b + (difference & (difference >> 63));
    }

    /** The sum of the first k values, of which there are {@code counts[i]} times {@code values[i]}. */
    protected static long sumOfFirst(long k, long[] counts, long[] values) {
        long wanted = k;
        long sum = 0;
        int i = 0;
        for (; i < counts.length - 1 && counts[i] < wanted; i++) {
            sum += counts[i] * values[i];
            wanted -= counts[i];
        }
        return sum + wanted * values[i];
    }
}
