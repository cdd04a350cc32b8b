package org.urnbench.internal.stats;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.function.ToLongFunction;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

/** Measures how often intervals hold the truth . scripts/coverage runs this file on its own. */
final class CoverageTables {
    static final double[] CHANCES = {0.5, 0.25, 0.1, 0.01, 1e-4, 1e-6};
    static final int[] TRIALS = {10, 100, 1000, 10_000, 1_000_000, 100_000_000};

    private static final Estimator T = new Estimator(0.95, IntervalMethod.WILSON);
    private static final int RUNS = 20_000;

    private CoverageTables() {}

    /** Shares of runs: whose interval held the mean, that got a warning, and that missed without one. */
    record Outcome(double covered, double warned, double missedSilently) {
        Outcome plus(QuestionTally tally, double mean, double weight) {
            Interval interval = T.interval(tally, false);
            boolean covers = interval != null && interval.contains(mean);
            boolean warns = Warning.about(tally, false) != null;
            return new Outcome(
                    covered + (covers ? weight : 0),
                    warned + (warns ? weight : 0),
                    missedSilently + (covers || warns ? 0 : weight));
        }
    }

    public static void main(String[] args) {
        System.out.println(proportions(IntervalMethod.WILSON));
        System.out.println(proportions(IntervalMethod.CLOPPER_PEARSON));
        System.out.println(means());
    }

    static String proportions(IntervalMethod method) {
        Estimator estimator = new Estimator(0.95, method);
        StringBuilder table =
                new StringBuilder("| " + method.label() + ", trials | p = 0.5 | 0.25 | 0.1 | 0.01 | 1e-4 | 1e-6 |\n");
        table.append("| ---: ".repeat(CHANCES.length + 1)).append("|\n");
        for (int n : TRIALS) {
            table.append(String.format(Locale.ROOT, "| %,d |", n));
            for (double p : CHANCES) {
                table.append(' ').append(percent(coverage(estimator, n, p))).append(" |");
            }
            table.append('\n');
        }
        return table.toString();
    }

    /** Exact: the binomial chance of the counts whose interval holds p. */
    static double coverage(Estimator estimator, int n, double p) {
        int least = first(k -> estimator.proportion(k, n).high() >= p, n);
        int beyond = first(k -> estimator.proportion(k, n).low() > p, n);
        return new BinomialDistribution(null, n, p).cumulativeProbability(least - 1, beyond - 1);
    }

    private static int first(LongPredicate holds, int most) {
        int low = 0;
        int high = most + 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private static String means() {
        List<String> rows = new ArrayList<>();
        rows.add(
                "| Mean of | Trials | Covered | Warned | Missed without a warning |\n| --- | ---: | ---: | ---: | ---: |");
        for (int n : new int[] {10, 1000}) {
            rows.add(row("One die", n, simulated(CoverageTables::die, 3.5, n, RUNS)));
        }
        for (int n : new int[] {10, 30, 100, 1000, 10_000}) {
            rows.add(row("The wait for a six", n, simulated(CoverageTables::waitForSix, 6, n, RUNS)));
        }
        for (int n : new int[] {1000, 10_000}) {
            rows.add(row("St Petersburg, at most 12 tosses", n, simulated(CoverageTables::petersburg, 13, n, RUNS)));
        }
        for (String hits : List.of("0.1", "1", "3", "10", "50", "100", "1000")) {
            rows.add(row(
                    "A rare payoff, expected hits: " + hits,
                    1_000_000,
                    rarePayoff(Double.parseDouble(hits), 1_000_000)));
        }
        return String.join("\n", rows) + "\n";
    }

    static Outcome simulated(ToLongFunction<SplittableRandom> trial, double mean, int n, int runs) {
        SplittableRandom random = new SplittableRandom(n);
        Outcome outcome = new Outcome(0, 0, 0);
        for (int run = 0; run < runs; run++) {
            outcome = outcome.plus(sample(trial, random, n), mean, 1.0 / runs);
        }
        return outcome;
    }

    /** Exact: a sum over the number of hits. */
    static Outcome rarePayoff(double expectedHits, int n) {
        BinomialDistribution law = new BinomialDistribution(null, n, expectedHits / n);
        Outcome outcome = new Outcome(0, 0, 0);
        for (int hits = 0; hits < 2 * expectedHits + 50; hits++) {
            QuestionTally tally = new Tally(1, Histogram.COARSE).question(0);
            tally.add(0, n - hits);
            tally.add(n, hits);
            outcome = outcome.plus(tally, expectedHits, law.probability(hits));
        }
        return outcome;
    }

    static QuestionTally sample(ToLongFunction<SplittableRandom> trial, SplittableRandom random, int n) {
        QuestionTally tally = new Tally(1, Histogram.COARSE).question(0);
        for (int i = 0; i < n; i++) {
            tally.add(trial.applyAsLong(random));
        }
        return tally;
    }

    static long die(SplittableRandom random) {
        return 1L + random.nextInt(6);
    }

    static long waitForSix(SplittableRandom random) {
        long rolls = 1;
        while (die(random) != 6) {
            rolls++;
        }
        return rolls;
    }

    /** Pays 2^k when the first head is toss k, and the twelfth toss counts as one. */
    static long petersburg(SplittableRandom random) {
        return 2L << Math.min(11, Long.numberOfTrailingZeros(random.nextLong()));
    }

    private static String row(String name, int n, Outcome outcome) {
        return String.format(
                Locale.ROOT,
                "| %s | %,d | %s | %s | %s |",
                name,
                n,
                percent(outcome.covered()),
                percent(outcome.warned()),
                percent(outcome.missedSilently()));
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
