package org.urnbench.random;

/** Python's {@code binomialvariate}: geometric gaps for a small mean, transformed rejection for a large one. */
final class Binomial {
    // The published 13-term Lanczos approximation for doubles, as a ratio of polynomials, lowest power first.
    private static final double LANCZOS_G = 6.02468004077673;
    private static final double[] LANCZOS_ABOVE = {
        23531376880.41076, 42919803642.6491, 35711959237.35567, 17921034426.03721, 6039542586.352028,
        1439720407.3117216, 248874557.86205417, 31426415.585400194, 2876370.6289353725, 186056.26539522348,
        8071.672002365816, 210.82427775157936, 2.5066282746310002
    };
    private static final double[] LANCZOS_BELOW = {
        0, 39916800, 120543840, 150917976, 105258076, 45995730, 13339535, 2637558, 357423, 32670, 1925, 66, 1
    };

    private Binomial() {}

    static long draw(MersenneTwister twister, long n, double p) {
        if (n < 0 || !(p >= 0 && p <= 1)) {
            throw new IllegalArgumentException("need n >= 0 and p in [0, 1], not n = " + n + " and p = " + p);
        }
        if (p == 0 || p == 1) {
            return p == 0 ? 0 : n;
        }
        if (n == 1) {
            return twister.nextDouble() < p ? 1 : 0;
        }
        if (p > 0.5) {
            return n - draw(twister, n, 1 - p);
        }
        return (double) n * p < 10 ? byGaps(twister, n, p) : byRejection(twister, n, p);
    }

    /** Devroye, Communications of the ACM 31(2), 1988: skips from one success to the next. */
    private static long byGaps(MersenneTwister twister, long n, double p) {
        double logFailure = Math.log(1 - p);
        if (logFailure == 0) {
            return 0;
        }
        long left = n;
        for (long successes = 0; ; successes++) {
            long failures = (long) (Math.log(twister.nextDouble()) / logFailure);
            if (failures >= left) {
                return successes;
            }
            left -= failures + 1;
        }
    }

    /** Hörmann's algorithm BTRS, J. Statistical Computation and Simulation 46, 1993; a and b are the paper's. */
    private static long byRejection(MersenneTwister twister, long n, double p) {
        double mean = (double) n * p;
        double deviation = Math.sqrt(mean * (1 - p));
        double b = 1.15 + 2.53 * deviation;
        double a = -0.0873 + 0.0248 * b + 0.01 * p;
        while (true) {
            double u = twister.nextDouble() - 0.5;
            double toEdge = 0.5 - Math.abs(u);
            double point = Math.floor((2 * a / toEdge + b) * u + (mean + 0.5));
            if (point < 0 || point > (double) n) {
                continue;
            }
            long k = (long) point;
            double v = twister.nextDouble();
            if (toEdge >= 0.07 && v <= 0.92 - 4.2 / b) {
                return k;
            }
            double height = v * ((2.83 + 5.1 / b) * deviation / (a / (toEdge * toEdge) + b));
            if (Math.log(height) <= logChanceAgainstMode(n, p, k)) {
                return k;
            }
        }
    }

    private static double logChanceAgainstMode(long n, double p, long k) {
        long mode = (long) (plusOne(n) * p);
        return logFactorial(mode)
                + logFactorial(n - mode)
                - logFactorial(k)
                - logFactorial(n - k)
                + (double) (k - mode) * Math.log(p / (1 - p));
    }

    /** For a large n the four logarithms all but cancel, so they must be rounded as Python's {@code lgamma} rounds. */
    private static double logFactorial(long n) {
        if (n <= 1) {
            return 0;
        }
        double x = plusOne(n);
        double series = polynomial(LANCZOS_ABOVE, x) / polynomial(LANCZOS_BELOW, x);
        return Math.log(series) - LANCZOS_G + (x - 0.5) * (Math.log(x + LANCZOS_G - 0.5) - 1);
    }

    /** Horner's rule; from 5 on in 1/x, which scales both polynomials alike and cannot overflow. */
    private static double polynomial(double[] coefficients, double x) {
        double value = 0;
        for (int i = 0; i < coefficients.length; i++) {
            value = x < 5 ? value * x + coefficients[coefficients.length - 1 - i] : value / x + coefficients[i];
        }
        return value;
    }

    private static double plusOne(long n) {
        return n == Long.MAX_VALUE ? 0x1p63 : (double) (n + 1);
    }
}
