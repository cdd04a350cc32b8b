package org.urnbench.internal.cli;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.results.DistributionRow;
import org.urnbench.internal.results.Environment;
import org.urnbench.internal.results.EstimateRow;
import org.urnbench.internal.results.Kind;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.results.VerdictRow;
import org.urnbench.internal.run.Goal;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Outcome;
import org.urnbench.internal.run.Position;
import org.urnbench.internal.run.Runner;
import org.urnbench.internal.run.Seeds;
import org.urnbench.internal.run.Stopped;
import org.urnbench.internal.run.Watcher;
import org.urnbench.internal.run.Workers;

/**
 * The further runs that a report shows: convergence and coverage. Each row is a run of its own, which {@code run} repeats
 * from the row's seed and trials. None has a say in a verdict.
 */
final class Evidence {
    private static final int COVERAGE_SEEDS = 100;
    private static final long COVERAGE_TRIALS = 1000;
    private static final long FEWEST_TRIALS = 10;

    /** Blocks are of about equal work, so this bounds the cost in the same way on every machine. */
    private static final long MOST_BLOCKS = 256;

    private final Settings settings;
    private final Shell shell;
    private final List<EstimateRow> convergence = new ArrayList<>();
    private @Nullable Candidate forCoverage;

    private record Candidate(Study study, Job job, int question, long trials, long merit) {}

    Evidence(Settings settings, Shell shell) {
        this.settings = settings;
        this.shell = shell;
    }

    /** Takes note of a finished run. A sweep is drawn as a curve, and gets no convergence rows. */
    void add(Study study, Job job, List<QuestionResult> results, boolean swept) {
        for (int i = 0; i < results.size(); i++) {
            consider(study, job, i, results.get(i).row());
        }
        if (swept) {
            return;
        }
        long most = Math.min(
                results.get(0).row().run().trials() / 2,
                MOST_BLOCKS * job.plan().blockTrials());
        for (long trials = FEWEST_TRIALS; trials <= most && !shell.stopWanted(); trials = nextRound(trials)) {
            convergence.addAll(rerun(study, job, trials));
        }
        convergence.addAll(QuestionResult.rows(results));
    }

    /** 10, 20, 50, 100 and so on. */
    private static long nextRound(long trials) {
        return Long.toString(trials).startsWith("2") ? trials / 2 * 5 : trials * 2;
    }

    /** Prefers a cheap question whose intervals should work: a probability that is neither rare nor rarely asked. */
    private void consider(Study study, Job job, int question, EstimateRow row) {
        BigDecimal exact = row.exact();
        long trials = Math.min(COVERAGE_TRIALS, job.plan().blockTrials() * (MOST_BLOCKS / COVERAGE_SEEDS));
        if (exact == null || row.interval() == null || trials < FEWEST_TRIALS) {
            return;
        }
        boolean typical = row.kind() == Kind.MEAN ? row.warning() == null : Math.abs(exact.doubleValue() - 0.5) < 0.49;
        long merit = trials * (typical ? 4 : 1) * (row.kind() == Kind.PROBABILITY ? 2 : 1);
        merit *= row.accepted() >= row.run().trials() / 2 ? 4 : 1;
        if (forCoverage == null || merit > forCoverage.merit()) {
            forCoverage = new Candidate(study, job, question, trials, merit);
        }
    }

    private List<EstimateRow> coverage() {
        List<EstimateRow> rows = new ArrayList<>();
        Candidate chosen = forCoverage;
        if (chosen == null) {
            return rows;
        }
        // Neighbouring seeds give some generators related streams, so these are drawn.
        SplittableRandom seeds = new SplittableRandom(chosen.job().seed().longValue());
        while (rows.size() < COVERAGE_SEEDS && !shell.stopWanted()) {
            BigInteger seed = Seeds.drawn(seeds);
            List<EstimateRow> found =
                    rerun(chosen.study(), chosen.job().on(chosen.job().generator(), seed), chosen.trials());
            if (!found.isEmpty()) {
                rows.add(found.get(chosen.question()));
            }
        }
        return rows;
    }

    /** No rows when it was interrupted. */
    private List<EstimateRow> rerun(Study study, Job job, long trials) {
        Watcher untilStopped = new Watcher() {
            @Override
            public boolean wantsStop() {
                return shell.stopWanted();
            }
        };
        Workers workers = Workers.local(job, settings.threads());
        Outcome outcome = Runner.run(job, Goal.ofTrials(trials), Position.startOf(job), workers, untilStopped);
        return outcome.stopped() == Stopped.INTERRUPTED
                ? List.of()
                : QuestionResult.rows(study.results(job, outcome, settings.estimator()));
    }

    /** All that a report shows. */
    Results results(List<QuestionResult> results, List<ThroughputRow> throughput, Environment environment) {
        List<DistributionRow> distributions = new ArrayList<>();
        for (QuestionResult result : results) {
            if (result.countsEveryValue()) {
                distributions.addAll(result.distribution());
            } else {
                shell.warn(result.row().run().subject().model() + ": '"
                        + result.row().question()
                        + "' took too many different values to list, so the report has no distribution of it");
            }
        }
        return new Results(
                QuestionResult.rows(results),
                distributions,
                convergence,
                coverage(),
                throughput,
                VerdictRow.judge(results),
                List.of(),
                environment);
    }
}
