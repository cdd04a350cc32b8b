package org.urnbench.random;

import java.util.function.LongSupplier;

/** NumPy's hypergeometric distribution: the good balls in a sample without replacement. */
final class NumpyHypergeometric {
    // Stadlober's constants: 2 sqrt(2/e) and 3 - 2 sqrt(3/e).
    private static final double WIDTH_PER_DEVIATION = 1.7155277699214135;
    private static final double LEAST_WIDTH = 0.8989161620588988;

    private static final int SMALL_SAMPLE = 10;

    private final NumpyRandom random;
    private final long good;
    private final long total;
    private final long sample;

    /** The balls of the rarer kind. */
    private final long rare;

    /** The sample, or what it leaves behind if that is less. */
    private final long drawn;

    NumpyHypergeometric(NumpyRandom random, long good, long bad, long sample) {
        this.random = random;
        this.good = good;
        this.sample = sample;
        total = good + bad;
        rare = Math.min(good, bad);
        drawn = Math.min(sample, total - sample);
    }

    LongSupplier sampler() {
        if (random.isLegacy()) {
            return sample <= SMALL_SAMPLE ? this::ballByBallOnDoubles : byRatioOfUniforms();
        }
        return drawn < SMALL_SAMPLE ? this::ballByBallOnIntegers : byRatioOfUniforms();
    }

    private long ballByBallOnDoubles() {
        long found = 0;
        for (long i = 0; i < sample && found < rare; i++) {
            found += (long) (random.random() + (double) (rare - found) / (double) (total - i));
        }
        return good > rare ? sample - found : found;
    }

    /** Once only one kind is left, nothing more is drawn. */
    private long ballByBallOnIntegers() {
        long goodLeft = good;
        for (long left = total; left > total - drawn && goodLeft > 0; left--) {
            if (goodLeft == left || random.maskedUpTo(left - 1) < goodLeft) {
                goodLeft--;
            }
        }
        return drawn < sample ? goodLeft : good - goodLeft;
    }

    /** Stadlober's algorithm HRUA, J. Computational and Applied Mathematics 31, 1990, on the rare balls drawn. */
    private LongSupplier byRatioOfUniforms() {
        double p = (double) rare / (double) total;
        double q = random.isLegacy() ? 1 - p : (double) (total - rare) / (double) total;
        // RandomState's envelope is wider than it need be for a sample of more than half.
        double pairs = (double) (total - drawn) * (double) (random.isLegacy() ? sample : drawn);
        double deviation = Math.sqrt(pairs * p * q / (double) (total - 1) + 0.5);
        double centre = (double) drawn * p + 0.5;
        double width = WIDTH_PER_DEVIATION * deviation + LEAST_WIDTH;
        double end = Math.min((double) Math.min(drawn, rare) + 1, Math.floor(centre + 16 * deviation));
        double atMode = logDenominator((long) ((double) (drawn + 1) * (double) (rare + 1) / (double) (total + 2)));
        return () -> {
            while (true) {
                double u = random.random();
                double point = centre + width * (random.random() - 0.5) / u;
                if (point >= 0 && point < end && isUnderCurve(u, atMode - logDenominator((long) point))) {
                    long goodDrawn = good > rare ? drawn - (long) point : (long) point;
                    return drawn < sample ? good - goodDrawn : goodDrawn;
                }
            }
        };
    }

    /** Whether u squared is within the share; two bounds on the logarithm settle most cases. */
    private static boolean isUnderCurve(double u, double logShare) {
        return u * (4 - u) - 3 <= logShare || (u * (u - logShare) < 1 && 2 * Math.log(u) <= logShare);
    }

    /** The factorials in the chance of k that depend on k. */
    private double logDenominator(long k) {
        return logFactorial(k)
                + logFactorial(rare - k)
                + logFactorial(drawn - k)
                + logFactorial(total - rare - drawn + k);
    }

    private double logFactorial(long k) {
        return random.isLegacy() ? LogFactorials.logGamma((double) (k + 1)) : LogFactorials.byTable(k);
    }
}
