package org.urnbench.internal.run;

import java.math.BigInteger;
import java.util.SplittableRandom;

/** Seeds that we choose. */
public final class Seeds {
    /** Spreadsheets keep fifteen digits. */
    private static final long BOUND = 1_000_000_000_000_000L;

    private Seeds() {}

    /** From the clocks, since a seed need not be secret and SecureRandom is slow to start. */
    public static BigInteger fresh() {
        return drawn(new SplittableRandom());
    }

    public static BigInteger drawn(SplittableRandom random) {
        return BigInteger.valueOf(random.nextLong(BOUND));
    }
}
