package org.urnbench.random;

import java.util.function.LongSupplier;

/** NumPy's geometric distribution. */
final class NumpyGeometric {
    private NumpyGeometric() {}

    static LongSupplier of(NumpyRandom random, double p) {
        if (p >= 1.0 / 3) {
            return () -> bySearch(random.random(), p);
        }
        if (random.isLegacy()) {
            double logFailure = Math.log(1 - p);
            return () -> (long) Math.ceil(Math.log1p(-random.random()) / logFailure);
        }
        double rate = -Math.log1p(-p);
        return () -> (long) Math.ceil(random.standardExponential() / rate);
    }

    private static long bySearch(double u, double p) {
        long trials = 1;
        double chance = p;
        for (double covered = p; covered < u; covered += chance) {
            chance *= 1 - p;
            trials++;
        }
        return trials;
    }
}
