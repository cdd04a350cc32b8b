package org.urnbench.internal.engine;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * Stands in for a {@link SplittableRandom}, with the very same results and a state that other code may hold. That is SplitMix64
 * (Steele, Lea and Flood, 2014): a counter that rises by gamma for each call, and is then mixed.
 */
public final class SplitMix implements RandomGenerator {
    // The factors that mix a long, and their inverses modulo 2^64.
    private static final long FIRST = 0xbf58476d1ce4e5b9L;
    private static final long SECOND = 0x94d049bb133111ebL;
    private static final long UNDO_FIRST = 0x96de1b173f119089L;
    private static final long UNDO_SECOND = 0x319642b2d24d8ec3L;

    public final long gamma;
    public long counter;

    private final SplittableRandom original;
    private final long counterOfOriginal;

    /** The original does not show its state, but two words do. So it is left two calls ahead. */
    public SplitMix(SplittableRandom original) {
        this.original = original;
        long first = unmix(original.nextLong());
        counterOfOriginal = unmix(original.nextLong());
        gamma = counterOfOriginal - first;
        counter = first - gamma;
    }

    /** After two calls or more, takes the original to the same place. The JIT leaves next to nothing of this loop. */
    public void catchUp() {
        // An odd number is its own inverse modulo 8, and each step of Newton's method doubles the bits that are right.
        long inverse = gamma;
        for (int step = 0; step < 5; step++) {
            inverse *= 2 - gamma * inverse;
        }
        for (long calls = (counter - counterOfOriginal) * inverse; calls > 0; calls--) {
            original.nextLong();
        }
    }

    @Override
    public long nextLong() {
        return mix(counter += gamma);
    }

    @Override
    public int nextInt() {
        return (int) (mixForInt(counter += gamma) >>> Integer.SIZE);
    }

    public static long mix(long counter) {
        return finishMix(startMix(counter));
    }

    static long startMix(long counter) {
        long word = (counter ^ counter >>> 30) * FIRST;
        return word ^ word >>> 27;
    }

    static long finishMix(long started) {
        long word = started * SECOND;
        return word ^ word >>> 31;
    }

    /** The int is the high half. */
    public static long mixForInt(long counter) {
        long word = (counter ^ counter >>> 33) * 0x62a9d9ed799705f5L;
        return (word ^ word >>> 28) * 0xcb24d0a5c88c35b3L;
    }

    private static long unmix(long mixed) {
        long word = (mixed ^ mixed >>> 31 ^ mixed >>> 62) * UNDO_SECOND;
        word = (word ^ word >>> 27 ^ word >>> 54) * UNDO_FIRST;
        return word ^ word >>> 30 ^ word >>> 60;
    }
}
