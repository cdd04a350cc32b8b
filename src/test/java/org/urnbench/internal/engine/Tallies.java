package org.urnbench.internal.engine;

import java.math.BigInteger;
import org.apache.commons.math3.fraction.BigFraction;
import org.urnbench.internal.Quotients;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

/** Runs and judges tallies in tests. */
public final class Tallies {
    private Tallies() {}

    /** Block after block on one thread; the blocks of {@code fast} are seeded as in a real run. */
    public static Tally runFast(Plan plan, long seed, long trials) {
        return runFast(plan, Generators.DEFAULT, seed, trials);
    }

    public static Tally runFast(Plan plan, Generator generator, long seed, long trials) {
        Kernel kernel = plan.kernels().get();
        Tally all = null;
        for (long block = 0; block * plan.blockTrials() < trials; block++) {
            long index = block;
            Tally one = kernel.run(
                    () -> generator.forBlock(BigInteger.valueOf(seed), index),
                    Math.min(plan.blockTrials(), trials - block * plan.blockTrials()));
            if (all == null) {
                all = one;
            } else {
                all.merge(one);
            }
        }
        return all;
    }

    /** Everything in a tally, for comparing two. */
    public static String describe(Tally tally) {
        StringBuilder text = new StringBuilder("trials " + tally.trials());
        for (int i = 0; i < tally.questionCount(); i++) {
            QuestionTally question = tally.question(i);
            text.append("\n" + question.accepted() + " " + question.total() + " " + question.sumOfSquares() + " "
                    + question.histogram().bins());
        }
        return text.toString();
    }

    /**
     * How many standard errors the estimate lies from the exact answer. The variance is padded as if ten more trials had
     * given a far value, so that a rare event which did not occur raises no false alarm.
     */
    public static double errors(QuestionTally tally, BigFraction exact) {
        double n = (double) tally.accepted();
        if (n == 0) {
            return 0;
        }
        double mean = tally.total().doubleValue() / n;
        double variance = Math.max(0, tally.sumOfSquares().doubleValue() / n - mean * mean);
        double expected = Quotients.toDouble(exact);
        return Math.abs(mean - expected) / Math.sqrt((variance + 10 * (1 + mean * mean) / n) / n);
    }
}
