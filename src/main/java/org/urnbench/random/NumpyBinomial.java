package org.urnbench.random;

import java.util.function.LongSupplier;

/** NumPy's binomial distribution, and the multinomial that is made of it. */
final class NumpyBinomial {
    private static final double LARGEST_MEAN_FOR_INVERSION = 30;

    private NumpyBinomial() {}

    static LongSupplier of(NumpyRandom random, long n, double p) {
        if ((n == 0 || p == 0) && !random.isLegacy()) {
            return () -> 0;
        }
        if (p > 0.5) {
            LongSupplier failures = ofRarerOutcome(random, n, 1 - p);
            return () -> n - failures.getAsLong();
        }
        return ofRarerOutcome(random, n, p);
    }

    private static LongSupplier ofRarerOutcome(NumpyRandom random, long n, double p) {
        return (double) n * p <= LARGEST_MEAN_FOR_INVERSION ? byInversion(random, n, p) : new Btpe(random, n, p);
    }

    /** Walks up the chances from zero, and starts anew when rounding has led it ten deviations past the mean. */
    private static LongSupplier byInversion(NumpyRandom random, long n, double p) {
        double q = 1 - p;
        double mean = (double) n * p;
        double chanceOfNone = Math.exp((double) n * (random.isLegacy() ? Math.log(q) : Math.log1p(-p)));
        long most = Math.min(n, (long) (mean + 10 * Math.sqrt(mean * q + 1)));
        return () -> {
            while (true) {
                double left = random.random();
                double chance = chanceOfNone;
                for (long k = 0; k <= most; k++) {
                    if (left <= chance) {
                        return k;
                    }
                    left -= chance;
                    chance = (double) (n - k) * p * chance / ((double) (k + 1) * q);
                }
            }
        };
    }

    /** Each count is binomial among the trials that are left, and the last outcome takes the rest. */
    static long[] multinomial(NumpyRandom random, long n, double[] chances) {
        long[] counts = new long[chances.length];
        long trialsLeft = n;
        double chanceLeft = 1;
        for (int i = 0; i < counts.length; i++) {
            counts[i] = i == counts.length - 1
                    ? trialsLeft
                    : of(random, trialsLeft, chances[i] / chanceLeft).getAsLong();
            trialsLeft -= counts[i];
            chanceLeft -= chances[i];
            if (trialsLeft == 0) {
                break;
            }
        }
        return counts;
    }
}
