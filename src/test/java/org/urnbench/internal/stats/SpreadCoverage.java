package org.urnbench.internal.stats;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.RealCounter;
import org.urnbench.internal.tally.ValueCounter;

/** Measures how often the intervals of real-valued questions hold the truth. scripts/coverage runs this file on its own. */
final class SpreadCoverage {
    private static final Estimator ESTIMATOR = new Estimator(0.95, IntervalMethod.WILSON);
    private static final double[] SHARES = {0.05, 0.5, 0.99};

    /** A distribution by its quantile function, with its mean and standard deviation in closed form. */
    record Law(String name, DoubleUnaryOperator quantile, double mean, double deviation) {}

    static final Law UNIFORM = new Law("Uniform", u -> u, 0.5, Math.sqrt(1.0 / 12));
    static final Law EXPONENTIAL = new Law("Exponential", u -> -StrictMath.log1p(-u), 1, 1);
    private static final Law LOGISTIC = new Law(
            "Logistic, a billionth of its mean wide",
            u -> 1e-30 + 1e-39 * StrictMath.log(u / (1 - u)),
            1e-30,
            1e-39 * Math.PI / Math.sqrt(3));
    private static final Law PARETO =
            new Law("Pareto with index 3", u -> 1 / StrictMath.cbrt(1 - u), 1.5, Math.sqrt(0.75));
    private static final Law DIE = new Law("One die", u -> Math.ceil(6 * u), 3.5, Math.sqrt(35.0 / 12));

    private SpreadCoverage() {}

    public static void main(String[] args) {
        System.out.println("| Values | Trials | Mean | Standard deviation | 5% quantile | Median | 99% quantile |");
        System.out.println("| --- |" + " ---: |".repeat(6));
        for (Law law : List.of(UNIFORM, EXPONENTIAL, LOGISTIC, PARETO, DIE)) {
            for (int trials : new int[] {100, 1000, 30_000}) {
                String cells = Arrays.stream(covered(law, trials, 2000))
                        .mapToObj(share -> String.format(Locale.ROOT, " %.1f%% |", 100 * share))
                        .collect(Collectors.joining());
                System.out.printf(Locale.ROOT, "| %s | %,d |%s%n", law.name(), trials, cells);
            }
        }
        System.out.println();
    }

    /** In the order of the table's columns. */
    static double[] covered(Law law, int trials, int runs) {
        SplittableRandom random = new SplittableRandom(trials);
        double[] covered = new double[2 + SHARES.length];
        for (int run = 0; run < runs; run++) {
            QuestionTally tally = sample(() -> law.quantile().applyAsDouble(random.nextDouble()), trials);
            covered[0] += ESTIMATOR.interval(tally, false).contains(law.mean()) ? 1.0 / runs : 0;
            covered[1] += Spread.deviation(tally, ESTIMATOR).interval().contains(law.deviation()) ? 1.0 / runs : 0;
            Quantiles quantiles = new Quantiles(tally, ESTIMATOR);
            for (int i = 0; i < SHARES.length; i++) {
                covered[2 + i] += quantiles
                                .at(SHARES[i], null)
                                .interval()
                                .contains(law.quantile().applyAsDouble(SHARES[i]))
                        ? 1.0 / runs
                        : 0;
            }
        }
        return covered;
    }

    static QuestionTally sample(DoubleSupplier trial, int trials) {
        RealCounter counter = new RealCounter();
        counter.open();
        double[] batch = new double[ValueCounter.BATCH];
        for (int done = 0; done < trials; done += batch.length) {
            int count = Math.min(batch.length, trials - done);
            for (int i = 0; i < count; i++) {
                batch[i] = trial.getAsDouble();
            }
            counter.add(batch, count);
        }
        return counter.close();
    }
}
