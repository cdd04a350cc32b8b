package org.urnbench.internal.battery;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.special.Erf;
import org.apache.commons.math3.special.Gamma;

/** A statistic, and the chance that a perfect generator gives one as extreme. */
record Score(double statistic, double p) {
    /** Neighbouring cells are pooled until they expect this many, or the chi-square law would not hold in its tail. */
    private static final double LEAST_EXPECTED = 20;

    /** With fewer degrees of freedom, counts can fit perfectly by chance. */
    private static final int FREEDOM_TO_BE_TOO_EVEN = 30;

    /** The most extreme of many standard normal values, on either side. */
    static Score normal(double... z) {
        double extreme = 0;
        for (double each : z) {
            extreme = Math.abs(each) > Math.abs(extreme) ? each : extreme;
        }
        return new Score(extreme, Erf.erfc(Math.abs(extreme) / Math.sqrt(2))).bestOf(z.length);
    }

    /** Counts of heads, each in so many tosses of a fair coin. */
    static Score fairCoins(long[] heads, long tosses) {
        return normal(Arrays.stream(heads)
                .mapToDouble(count -> (2 * count - tosses) / Math.sqrt((double) tosses))
                .toArray());
    }

    /** Too many or too few. Half the chance of the count itself goes to each tail, which keeps p near to uniform. */
    static Score poisson(long count, double mean) {
        double below = count == 0 ? 0 : Gamma.regularizedGammaQ((double) count, mean);
        double atLeast = count == 0 ? 1 : Gamma.regularizedGammaP((double) count, mean);
        double atMost = Gamma.regularizedGammaQ(count + 1.0, mean);
        double above = Gamma.regularizedGammaP(count + 1.0, mean);
        return new Score((double) count, Math.min(1, Math.min(below + atMost, above + atLeast)));
    }

    /** Pearson's test. Counts that are too even fail as well. */
    static Score chiSquare(long[] counts, double[] chances) {
        double total = (double) Arrays.stream(counts).sum();
        double expectedLater = total;
        double observed = 0;
        double expected = 0;
        double sum = 0;
        int freedom = -1;
        for (int cell = 0; cell < counts.length; cell++) {
            observed += (double) counts[cell];
            expected += total * chances[cell];
            expectedLater -= total * chances[cell];
            if (cell == counts.length - 1 || Math.min(expected, expectedLater) >= LEAST_EXPECTED) {
                sum += (observed - expected) * (observed - expected) / expected;
                freedom++;
                observed = 0;
                expected = 0;
            }
        }
        double upper = Gamma.regularizedGammaQ(freedom / 2.0, sum / 2);
        if (freedom < FREEDOM_TO_BE_TOO_EVEN) {
            return new Score(sum, upper);
        }
        return new Score(sum, 2 * Math.min(upper, Gamma.regularizedGammaP(freedom / 2.0, sum / 2)));
    }

    static Score worst(List<Score> scores) {
        return Collections.min(scores, Comparator.comparingDouble(Score::p)).bestOf(scores.size());
    }

    /** Šidák's correction, for the most extreme of so many independent tries. */
    Score bestOf(double tries) {
        return new Score(statistic, -Math.expm1(tries * Math.log1p(-p)));
    }
}
