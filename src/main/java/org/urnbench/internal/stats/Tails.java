package org.urnbench.internal.stats;

import java.util.function.DoublePredicate;

/** Tail probabilities of the binomial, t and normal distributions, and their inverses. */
final class Tails {
    /** Here the t distribution equals the normal one to the last bit. */
    static final double NORMAL_FREEDOM = 1e20;

    private static final double LARGEST_T = 1e100;

    private Tails() {}

    /** The chance of k successes or more in n trials, when q = 1 - p. */
    static double atLeast(long k, long n, double p, double q) {
        return k == 0 ? 1 : IncompleteBeta.at(p, q, (double) k, (double) (n - k) + 1);
    }

    static double atMost(long k, long n, double p, double q) {
        return atLeast(n - k, n, q, p);
    }

    /** The chance that a t variable lies further from zero than t, on either side. */
    static double beyondT(double t, double freedom) {
        if (Math.abs(t) > LARGEST_T) {
            return 0;
        }
        double sum = freedom + t * t;
        return IncompleteBeta.at(freedom / sum, t * t / sum, freedom / 2, 0.5);
    }

    static double criticalT(double confidence, double freedom) {
        return firstWhere(t -> beyondT(t, freedom) <= 1 - confidence, LARGEST_T);
    }

    static double criticalZ(double confidence) {
        return criticalT(confidence, NORMAL_FREEDOM);
    }

    /** Bisects on bit patterns, which rise with the value, so that a tiny root is as precise as a large one. */
    static double firstWhere(DoublePredicate holds, double most) {
        long fails = 0;
        long passes = Double.doubleToLongBits(most);
        while (passes - fails > 1) {
            long middle = (fails + passes) >>> 1;
            if (holds.test(Double.longBitsToDouble(middle))) {
                passes = middle;
            } else {
                fails = middle;
            }
        }
        return Double.longBitsToDouble(passes);
    }
}
