package org.urnbench.internal.engine.compiled.source;

import java.util.List;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;

/** The base of every generated class, with the helpers that its code calls. */
public abstract class TrialLoop {
    /** Per question, the successes of a probability in the last batch. */
    public long[] hits = {};

    /** Per question, the trials of the last batch that met its given. */
    public int[] accepted = {};

    /** Per question, a mean's values in the last batch, and their divisors if it has any. */
    public long[][] values = {};

    public long[][] divisors = {};
    public long maxDraws;
    List<Raised> faults = List.of();

    /** Words a fault. */
    public interface Raised {
        BadInput fault(long maxDraws, long drawsLeft);
    }

    /** Forgets whatever earlier blocks left in the arrays. */
    public abstract void reset();

    /** Runs one batch. */
    public abstract void run(RandomGenerator random, int trials);

    protected final BadInput fault(int index, long drawsLeft) {
        return faults.get(index).fault(maxDraws, drawsLeft);
    }

    protected static Object constant(Class<?> generated, int index) {
        return ((LoopClass) generated.getClassLoader()).constants.get(index);
    }

    protected static boolean always() {
        return true;
    }

    /** Uniform below any positive bound, by Lemire's method on 63 bits. */
    public static long below(RandomGenerator random, long bound) {
        while (true) {
            long fraction = random.nextLong() >>> 1;
            long low = fraction * bound;
            long rest = low & Long.MAX_VALUE;
            if (rest >= bound || rest >= (Long.MAX_VALUE % bound + 1) % bound) {
                return Math.multiplyHigh(fraction, bound) << 1 | low >>> 63;
            }
        }
    }

    /** The difference must fit. */
    protected static long larger(long a, long b) {
        return a - ((a - b) & ((a - b) >> 63));
    }

    protected static long smaller(long a, long b) {
        return b + ((a - b) & ((a - b) >> 63));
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
