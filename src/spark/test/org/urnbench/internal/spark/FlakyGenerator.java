package org.urnbench.internal.spark;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** A user's generator that fails in the middle of a block, as often as FAILURES says. */
public final class FlakyGenerator implements RandomGenerator {
    private static int failuresLeft = Integer.parseInt(System.getenv().getOrDefault("FAILURES", "0"));
    private static int blocks;

    private final SplittableRandom random;
    private long callsUntilFailure;

    public FlakyGenerator(long seed) {
        random = new SplittableRandom(seed);
        callsUntilFailure = isDoomed() ? 1000 : -1;
    }

    /** Every third block, so that a failed task has finished blocks that must not count twice. */
    private static synchronized boolean isDoomed() {
        return ++blocks % 3 == 0 && failuresLeft-- > 0;
    }

    @Override
    public long nextLong() {
        if (callsUntilFailure-- == 0) {
            System.err.println("failing on purpose");
            throw new IllegalStateException("the generator broke");
        }
        return random.nextLong();
    }
}
