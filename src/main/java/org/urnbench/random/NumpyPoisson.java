package org.urnbench.random;

import java.util.function.LongSupplier;

/** NumPy's Poisson distribution. */
final class NumpyPoisson {
    /** Ten deviations short of the largest long. */
    static final double LARGEST_MEAN = 0x1p63 - 10 * Math.sqrt(0x1p63);

    private NumpyPoisson() {}

    static LongSupplier of(NumpyRandom random, double mean) {
        if (mean == 0) {
            return () -> 0;
        }
        return mean < 10 ? byProducts(random, mean) : byRejection(random, mean);
    }

    /** Counts the uniform factors that keep a product above exp(-mean). */
    private static LongSupplier byProducts(NumpyRandom random, double mean) {
        double floor = Math.exp(-mean);
        return () -> {
            long count = 0;
            for (double product = random.random(); product > floor; product *= random.random()) {
                count++;
            }
            return count;
        };
    }

    /** Hörmann's algorithm PTRS, Insurance: Mathematics and Economics 12, 1993; a and b are the paper's. */
    private static LongSupplier byRejection(NumpyRandom random, double mean) {
        double b = 0.931 + 2.53 * Math.sqrt(mean);
        double a = -0.059 + 0.02483 * b;
        double surelyUnder = 0.9277 - 3.6224 / (b - 2);
        return () -> {
            while (true) {
                double u = random.random() - 0.5;
                double v = random.random();
                double toEdge = 0.5 - Math.abs(u);
                double k = Math.floor((2 * a / toEdge + b) * u + mean + 0.43);
                if (toEdge >= 0.07 && v <= surelyUnder) {
                    return (long) k;
                }
                if (k >= 0 && k < 0x1p63 && (toEdge >= 0.013 || v <= toEdge)) {
                    double logHeight =
                            Math.log(v) + Math.log(1.1239 + 1.1328 / (b - 3.4)) - Math.log(a / (toEdge * toEdge) + b);
                    if (logHeight <= k * Math.log(mean) - mean - LogFactorials.logGamma(k + 1)) {
                        return (long) k;
                    }
                }
            }
        };
    }
}
