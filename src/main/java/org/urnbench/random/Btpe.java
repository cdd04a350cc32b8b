package org.urnbench.random;

import java.util.function.LongSupplier;

/**
 * Kachitvichyanukul and Schmeiser's binomial algorithm BTPE (Communications of the ACM 31(2), 1988), for p up to a
 * half. Its envelope is a triangle, parallelograms on top of that, and two exponential tails.
 */
final class Btpe implements LongSupplier {
    private final NumpyRandom random;
    private final long n;
    private final double p;
    private final double q;
    private final double variance;
    private final long mode;
    private final double middle;
    private final double halfWidth;
    private final double left;
    private final double right;
    private final double parallelogramHeight;
    private final double leftRate;
    private final double rightRate;

    // The envelope's area up to the end of each part. That of the triangle is its half width.
    private final double throughParallelograms;
    private final double throughLeftTail;
    private final double area;

    Btpe(NumpyRandom random, long n, double p) {
        this.random = random;
        this.n = n;
        this.p = p;
        q = 1 - p;
        variance = (double) n * p * q;
        double peak = (double) n * p + p;
        mode = (long) peak;
        middle = (double) mode + 0.5;
        halfWidth = Math.floor(2.195 * Math.sqrt(variance) - 4.6 * q) + 0.5;
        left = middle - halfWidth;
        right = middle + halfWidth;
        parallelogramHeight = 0.134 + 20.5 / (15.3 + (double) mode);
        leftRate = tailRate((peak - left) / (peak - left * p));
        rightRate = tailRate((right - peak) / (right * q));
        throughParallelograms = halfWidth * (1 + 2 * parallelogramHeight);
        throughLeftTail = throughParallelograms + parallelogramHeight / leftRate;
        area = throughLeftTail + parallelogramHeight / rightRate;
    }

    private static double tailRate(double slope) {
        return slope * (1 + slope / 2);
    }

    @Override
    public long getAsLong() {
        while (true) {
            double u = random.random() * area;
            double v = random.random();
            if (u <= halfWidth) {
                return (long) Math.floor(middle - halfWidth * v + u);
            }
            double point;
            double height;
            if (u <= throughParallelograms) {
                point = left + (u - halfWidth) / parallelogramHeight;
                height = v * parallelogramHeight + 1 - Math.abs((double) mode - point + 0.5) / halfWidth;
            } else if (u <= throughLeftTail) {
                point = left + Math.log(v) / leftRate;
                height = v * (u - throughParallelograms) * leftRate;
            } else {
                point = right - Math.log(v) / rightRate;
                height = v * (u - throughLeftTail) * rightRate;
            }
            long k = (long) Math.floor(point);
            if (k >= 0 && k <= n && height <= 1 && isUnderCurve(k, height)) {
                return k;
            }
        }
    }

    /** Whether the height is within the chance of k, as a share of the mode's. */
    private boolean isUnderCurve(long k, double height) {
        long steps = Math.abs(k - mode);
        double distance = (double) steps;
        if (steps <= 20 || distance >= variance / 2 - 1) {
            return height <= shareStepByStep(k);
        }
        // NumPy squares in 64 bits too, which wraps for an n near 2^63.
        double normalGuess = (double) (-steps * steps) / (2 * variance);
        double slack = distance / variance * ((distance * (distance / 3 + 0.625) + 1.0 / 6) / variance + 0.5);
        double logHeight = Math.log(height);
        return logHeight < normalGuess - slack || (logHeight <= normalGuess + slack && logHeight <= logShare(k));
    }

    private double shareStepByStep(long k) {
        double odds = p / q;
        double scaledOdds = odds * (double) (n + 1);
        double share = 1;
        for (long i = Math.min(k, mode) + 1; i <= Math.max(k, mode); i++) {
            double ratio = scaledOdds / (double) i - odds;
            share = k > mode ? share * ratio : share / ratio;
        }
        return share;
    }

    /** By Stirling's formula. RandomState keeps the paper's mistake of adding the last two corrections. */
    private double logShare(long k) {
        double modeSuccesses = (double) mode + 1;
        double modeFailures = (double) n + 1 - (double) mode;
        double successes = (double) k + 1;
        double failures = (double) n - (double) k + 1;
        double sign = random.isLegacy() ? 1 : -1;
        return middle * Math.log(modeSuccesses / successes)
                + ((double) (n - mode) + 0.5) * Math.log(modeFailures / failures)
                + (double) (k - mode) * Math.log(failures * p / (successes * q))
                + stirlingCorrection(modeSuccesses)
                + stirlingCorrection(modeFailures)
                + sign * stirlingCorrection(successes)
                + sign * stirlingCorrection(failures);
    }

    /** 1/12x - 1/360x^3 + ... over a common denominator. RandomState keeps two swapped digits in the first term. */
    private double stirlingCorrection(double x) {
        double square = x * x;
        double laterTerms = (462 - (132 - (99 - 140 / square) / square) / square) / square;
        return ((random.isLegacy() ? 13680 : 13860) - laterTerms) / x / 166320;
    }
}
