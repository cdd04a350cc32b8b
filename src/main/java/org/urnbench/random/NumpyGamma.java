package org.urnbench.random;

/** NumPy's gamma and beta distributions. The order of the arithmetic decides the last digits. */
final class NumpyGamma {
    /** With both shapes below this, a beta value is all but surely 0 or 1. */
    private static final double TINY_SHAPE = 3e-103;

    private NumpyGamma() {}

    static double standard(NumpyRandom random, double shape) {
        if (shape == 0) {
            return 0;
        }
        if (shape == 1) {
            return random.standardExponential();
        }
        return shape < 1 ? belowOne(random, shape) : aboveOne(random, shape);
    }

    /** Rejection from a power curve near zero, joined to an exponential tail. */
    private static double belowOne(NumpyRandom random, double shape) {
        while (true) {
            double u = random.random();
            boolean inTail = u > 1 - shape;
            double excess = inTail ? -Math.log((1 - u) / shape) : 0;
            double candidate = Math.pow(inTail ? 1 - shape + shape * excess : u, 1 / shape);
            if (candidate <= random.standardExponential() + excess) {
                return candidate;
            }
        }
    }

    /** Marsaglia and Tsang, ACM TOMS 26(3), 2000; d and c are the paper's. */
    private static double aboveOne(NumpyRandom random, double shape) {
        double d = shape - 1.0 / 3;
        double c = 1 / Math.sqrt(9 * d);
        while (true) {
            double normal = random.standardNormal();
            double root = 1 + c * normal;
            if (root <= 0) {
                continue;
            }
            double cube = root * root * root;
            double square = normal * normal;
            double u = random.random();
            if (u < 1 - 0.0331 * square * square || Math.log(u) < 0.5 * square + d * (1 - cube + Math.log(cube))) {
                return d * cube;
            }
        }
    }

    static double beta(NumpyRandom random, double a, double b) {
        if (a <= 1 && b <= 1) {
            if (a < TINY_SHAPE && b < TINY_SHAPE && !random.isLegacy()) {
                return (a + b) * random.random() < a ? 1 : 0;
            }
            return betaByJohnk(random, a, b);
        }
        double part = standard(random, a);
        return part / (part + standard(random, b));
    }

    /** Jöhnk, Metrika 8, 1964. Where its powers underflow, each generator has its own way through logarithms. */
    private static double betaByJohnk(NumpyRandom random, double a, double b) {
        while (true) {
            double u = random.random();
            double v = random.random();
            double part = Math.pow(u, 1 / a);
            double rest = Math.pow(v, 1 / b);
            if (part + rest > 1) {
                continue;
            }
            if (random.isLegacy() ? part > 0 || rest > 0 : part > 0 && rest > 0) {
                return part / (part + rest);
            }
            double logOdds = Math.log(u) / a - Math.log(v) / b;
            double lesser = Math.exp(-Math.abs(logOdds));
            double logTotal = random.isLegacy() ? Math.log(1 + lesser) : Math.log1p(lesser);
            return Math.exp(Math.min(logOdds, 0) - logTotal);
        }
    }
}
