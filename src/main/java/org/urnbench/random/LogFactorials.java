package org.urnbench.random;

/** NumPy's two ways to log(k!). Rejection tests take differences of large ones, so their rounding must be kept. */
final class LogFactorials {
    private static final double[] SMALL = NumpyTables.doubles("log-factorials");
    private static final double[] STIRLING_SERIES = NumpyTables.doubles("stirling-series");
    private static final double HALF_LOG_TWO_PI = 0.9189385332046728;

    /** The same, but NumPy's log-gamma has it one unit lower in the last place. */
    private static final double HALF_LOG_TWO_PI_IN_GAMMA = 0.9189385332046727;

    private static final int SERIES_START = 7;

    private LogFactorials() {}

    /** From a table, and past its end from two terms of Stirling's series. */
    static double byTable(long k) {
        if (k < SMALL.length) {
            return SMALL[(int) k];
        }
        double x = (double) k;
        double correction = (1 / x) * (1.0 / 12 - 1 / (360 * x * x));
        return (x + 0.5) * Math.log(x) - x + (HALF_LOG_TWO_PI + correction);
    }

    /** The logarithm of Γ(x) = (x - 1)! for a whole x, as in Zhang and Jin's Computation of Special Functions. */
    static double logGamma(double x) {
        if (x <= 2) {
            return 0;
        }
        if (x < SERIES_START) {
            return logGamma(x + 1) - Math.log(x);
        }
        double inverseSquare = (1 / x) * (1 / x);
        double series = 0;
        for (int term = STIRLING_SERIES.length - 1; term >= 0; term--) {
            series = series * inverseSquare + STIRLING_SERIES[term];
        }
        return series / x + HALF_LOG_TWO_PI_IN_GAMMA + (x - 0.5) * Math.log(x) - x;
    }
}
