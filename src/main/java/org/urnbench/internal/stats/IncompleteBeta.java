package org.urnbench.internal.stats;

/**
 * The regularized incomplete beta function, from which the binomial, t and normal tails all follow. commons-math3's
 * subtracts logarithms as large as the counts, which leaves three digits at 10^13 trials, and loads large tables first.
 */
final class IncompleteBeta {
    private static final double LOG_TWO_PI = 1.8378770664093453;
    private static final double STIRLING_SERIES_FROM = 15;
    private static final double CONVERGED = 1e-15;

    private IncompleteBeta() {}

    /** I_x(a, b). The caller gives y = 1 - x too, because one of the two may be too small to recover. */
    static double at(double x, double y, double a, double b) {
        if (x <= 0 || y <= 0) {
            return x <= 0 ? 0 : 1;
        }
        return a * y >= b * x ? belowMean(x, y, a, b) : 1 - belowMean(y, x, b, a);
    }

    /** The continued fraction of DiDonato and Morris (ACM TOMS 18, 1992), evaluated by Lentz's method. */
    private static double belowMean(double x, double y, double a, double b) {
        double gap = a * y - b * x;
        double fraction = a * (gap + 1) / (a + 1);
        double c = fraction;
        double d = 0;
        double change = 0;
        for (double m = 1; Math.abs(change - 1) > CONVERGED; m++) {
            double odd = a + 2 * m - 1;
            double shared = m * (b - m) * x / odd;
            double numerator = shared * x * (a + m - 1) * (a + b + m - 1) / odd;
            double denominator = m + shared + (a + m) * (gap + 1 + m * (1 + y)) / (odd + 2);
            d = 1 / (denominator + numerator * d);
            c = denominator + numerator / c;
            change = c * d;
            fraction *= change;
        }
        return powersOverBeta(x, y, a, b) / fraction;
    }

    /** x^a y^b / B(a, b), in Loader's saddle-point form (2000), where no large terms cancel. */
    private static double powersOverBeta(double x, double y, double a, double b) {
        double n = a + b;
        double gap = a * y - b * x;
        double exponent = stirlingError(n) - stirlingError(a) - stirlingError(b) - LOG_TWO_PI / 2;
        return Math.sqrt(a * b / n) * StrictMath.exp(exponent - deviance(a, n * x, gap) - deviance(b, n * y, -gap));
    }

    /** count ln(count / mean) - gap, where gap = count - mean. */
    private static double deviance(double count, double mean, double gap) {
        double v = gap / (count + mean);
        if (Math.abs(v) > 0.1) {
            return count * StrictMath.log(count / mean) - gap;
        }
        double sum = gap * v;
        double term = 2 * count * v;
        for (int odd = 3; odd < 20; odd += 2) {
            term *= v * v;
            sum += term / odd;
        }
        return sum;
    }

    /** What Stirling's formula leaves out of ln(z!). */
    private static double stirlingError(double z) {
        if (z < STIRLING_SERIES_FROM) {
            return stirlingError(z + 1) + (z + 0.5) * StrictMath.log1p(1 / z) - 1;
        }
        double w = 1 / (z * z);
        return (1.0 / 12 - w * (1.0 / 360 - w * (1.0 / 1260 - w * (1.0 / 1680 - w / 1188)))) / z;
    }
}
