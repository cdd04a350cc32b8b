package org.urnbench.random;

/**
 * The continuous distributions. The order of the arithmetic decides the last digits, so it must not be tidied. {@link
 * Math} is used because it agrees with C's library far more often than {@link StrictMath} does.
 */
final class Continuous {
    static final double TURN = 2 * Math.PI;

    /** The square root of 8/e: the width of the rectangle in the ratio-of-uniforms method. */
    private static final double NORMAL_WIDTH = 1.7155277699214135;

    private Continuous() {}

    static double triangular(MersenneTwister twister, double low, double high, double peakShare) {
        double u = twister.nextDouble();
        return u > peakShare
                ? high + (low - high) * Math.sqrt((1 - u) * (1 - peakShare))
                : low + (high - low) * Math.sqrt(u * peakShare);
    }

    /** Python's {@code math.exp}. */
    static double exp(double exponent) {
        double result = Math.exp(exponent);
        if (Double.isInfinite(result) && Double.isFinite(exponent)) {
            throw new ArithmeticException("exp(" + exponent + ") does not fit a double");
        }
        return result;
    }

    /** Python's {@code **} for a finite base that is not negative. */
    static double power(double base, double exponent) {
        // Java's pow makes NaN of 1 to an infinite power.
        double result = base == 1 ? 1 : Math.pow(base, exponent);
        if (Double.isInfinite(result) && Double.isFinite(exponent)) {
            throw new ArithmeticException(base + " to the power " + exponent + " does not fit a double");
        }
        return result;
    }

    /** Kinderman and Monahan, ACM TOMS 3(3), 1977. */
    static double standardNormal(MersenneTwister twister) {
        while (true) {
            double across = twister.nextDouble() - 0.5;
            double height = 1 - twister.nextDouble();
            double ratio = NORMAL_WIDTH * across / height;
            if (ratio * ratio / 4 <= -Math.log(height)) {
                return ratio;
            }
        }
    }

    static double standardExponential(MersenneTwister twister) {
        return -Math.log(1 - twister.nextDouble());
    }

    static double standardGamma(MersenneTwister twister, double shape) {
        if (shape == 1) {
            return standardExponential(twister);
        }
        return shape > 1 ? gammaAboveOne(twister, shape) : gammaBelowOne(twister, shape);
    }

    /** Cheng's algorithm GB, Applied Statistics 26(1), 1977. */
    private static double gammaAboveOne(MersenneTwister twister, double shape) {
        double spread = Math.sqrt(2 * shape - 1);
        while (true) {
            double u = twister.nextDouble();
            if (u <= 1e-7 || u >= 0.9999999) {
                continue;
            }
            double threshold = u * u * (1 - twister.nextDouble());
            double logistic = Math.log(u / (1 - u)) / spread;
            double candidate = shape * Math.exp(logistic);
            double logRatio = shape - Math.log(4) + (shape + spread) * logistic - candidate;
            if (logRatio + (1 + Math.log(4.5)) - 4.5 * threshold >= 0 || logRatio >= Math.log(threshold)) {
                return candidate;
            }
        }
    }

    /** Ahrens and Dieter's algorithm GS, Computing 12, 1974. */
    private static double gammaBelowOne(MersenneTwister twister, double shape) {
        double area = (Math.E + shape) / Math.E;
        while (true) {
            double point = area * twister.nextDouble();
            boolean inTail = point > 1;
            double candidate = inTail ? -Math.log((area - point) / shape) : power(point, 1 / shape);
            if (twister.nextDouble() <= (inTail ? Math.pow(candidate, shape - 1) : Math.exp(-candidate))) {
                return candidate;
            }
        }
    }

    /** Best and Fisher, Applied Statistics 28(2), 1979. */
    static double vonMises(MersenneTwister twister, double mu, double kappa) {
        if (kappa <= 1e-6) {
            return TURN * twister.nextDouble();
        }
        double half = 0.5 / kappa;
        double envelope = half + Math.sqrt(1 + half * half);
        while (true) {
            double cosine = Math.cos(Math.PI * twister.nextDouble());
            double share = cosine / (envelope + cosine);
            double u = twister.nextDouble();
            if (u < 1 - share * share || u <= (1 - share) * Math.exp(share)) {
                double inverse = 1 / envelope;
                double angle = Math.acos((inverse + cosine) / (1 + inverse * cosine));
                return withinOneTurn(twister.nextDouble() > 0.5 ? mu + angle : mu - angle);
            }
        }
    }

    private static double withinOneTurn(double angle) {
        double rest = angle % TURN;
        return rest < 0 ? rest + TURN : Math.abs(rest);
    }
}
