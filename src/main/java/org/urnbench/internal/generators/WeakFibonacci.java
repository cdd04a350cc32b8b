package org.urnbench.internal.generators;

import java.util.random.RandomGenerator;

/** x[n] = x[n-1] + x[n-2] mod 2^32. Each word looks uniform alone, yet any two fix the third. */
final class WeakFibonacci implements RandomGenerator {
    private int older;
    private int newer;

    WeakFibonacci(long seed) {
        long mixed = BlockSeeds.mix(seed);
        older = (int) (mixed >>> 32);
        // One odd word gives the full period of 3 * 2^31. A short cycle could keep a rejection loop going for ever.
        newer = (int) mixed | 1;
    }

    @Override
    public int nextInt() {
        int sum = older + newer;
        older = newer;
        newer = sum;
        return sum;
    }

    @Override
    public long nextLong() {
        long high = nextInt();
        return (high << 32) | Integer.toUnsignedLong(nextInt());
    }
}
