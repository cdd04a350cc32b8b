package org.urnbench.internal.cli;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.exact.WaitBound;
import org.urnbench.internal.generators.DrawContract;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.UserClass;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.BackendTest;
import org.urnbench.internal.results.Environment;
import org.urnbench.internal.results.Judge;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.Reference;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.results.VerdictRow;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Outcome;
import org.urnbench.internal.run.Seeds;
import org.urnbench.internal.run.StopReason;
import org.urnbench.internal.stats.Verdict;
import org.urnbench.internal.study.RunSettings;
import org.urnbench.internal.study.Study;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;

/** The simulations of a comparison: every point on every back-end, and the verdicts. A back-end that gets stuck does not stop the rest. */
final class Comparison {
    /** A retest has this many times the trials of the run that raised the suspicion. */
    private static final int RETEST_FACTOR = 2;

    /** A lower limit on draws would keep the tables from their quickest loops. */
    private static final long LEAST_DRAW_LIMIT = 1 << 22;

    private final RunSettings settings;
    private final Shell shell;
    private final DeferredFailure failure;
    private final Simulator simulator;
    private final ReportRuns reportRuns;
    private final List<QuestionResult> results = new ArrayList<>();
    private final List<BackendTest> stuck = new ArrayList<>();
    private final Map<Generator, Optional<String>> breaches = new HashMap<>();
    private final Map<Subject, List<Entry>> finished = new LinkedHashMap<>();

    /** A finished run. Its plan is not kept, since a long sweep's would fill the memory. */
    private record Entry(Point point, Study study, Limits limits, Generator generator, Engine engine, RunFacts run) {}

    Comparison(RunSettings settings, Shell shell, DeferredFailure failure, Simulator simulator) {
        this.settings = settings;
        this.shell = shell;
        this.failure = failure;
        this.simulator = simulator;
        reportRuns = new ReportRuns(simulator, shell);
    }

    void run(Point point, Study study, List<Generator> generators, List<Engine> engines, BigInteger seed) {
        Limits limits = new Limits(shell.unlessStopped(() -> drawLimit(point)), Histogram.FOR_A_REPORT);
        List<Job> planned = new ArrayList<>();
        for (Engine engine : engines) {
            planned.add(shell.unlessStopped(() -> point.scenario().job(limits, engine, generators.get(0), seed)));
        }
        for (Generator generator : generators) {
            if (engines.contains(Engine.REPLAY) || point.scenario().facts() == null) {
                breaches.computeIfAbsent(
                        generator, first -> shell.unlessStopped(() -> DrawContract.breach(generator, seed)));
            }
            for (Job onEngine : planned) {
                if (shell.stopWanted()) {
                    return;
                }
                // A model's kernel on replay depends on the generator.
                boolean sharesPlan = onEngine.engine() == Engine.FAST
                        || point.scenario().facts() == null
                        || generator.equals(generators.get(0));
                Job job = sharesPlan
                        ? onEngine.on(generator, seed)
                        : point.scenario().job(limits, Engine.REPLAY, generator, seed);
                run(point, study, limits, job);
            }
        }
    }

    /** The user's limit, or one that only a flawed generator can pass. Neither changes a total. */
    private long drawLimit(Point point) {
        Facts facts = point.scenario().facts();
        OptionalLong waits = facts != null && facts.spending().varies() ? WaitBound.of(facts) : OptionalLong.empty();
        return facts == null || waits.isEmpty()
                ? settings.maxDraws()
                : Math.min(
                        settings.maxDraws(),
                        Span.add(facts.spending().fixed(), Math.max(LEAST_DRAW_LIMIT, waits.getAsLong())));
    }

    private void run(Point point, Study study, Limits limits, Job job) {
        List<QuestionResult> found = unlessStuck(study, limits, job, () -> simulator.run(study, job));
        if (found.isEmpty()) {
            results.addAll(study.results(
                    job,
                    new Outcome(Tally.empty(job.types(), job.bins()), StopReason.STUCK, 0, "" + job.streamVersion(), 1),
                    settings.estimator()));
            return;
        }
        results.addAll(found);
        finished.computeIfAbsent(study.subject(), first -> new ArrayList<>())
                .add(new Entry(
                        point,
                        study,
                        limits,
                        job.generator(),
                        job.engine(),
                        found.get(0).row().run()));
        reportRuns.add(study, job, found, point.swept());
    }

    /** No results when the generator is to blame for a failure. */
    private List<QuestionResult> unlessStuck(Study study, Limits limits, Job job, Supplier<List<QuestionResult>> run) {
        Optional<String> breach = breaches.getOrDefault(job.generator(), Optional.empty());
        if (breach.isPresent()) {
            return stuck(study, job, Reference.CONTRACT, breach.get());
        }
        try {
            return run.get();
        } catch (RuntimeException fault) {
            if (Limits.isTooManyDraws(fault) && limits.maxDraws() < settings.maxDraws()) {
                return stuck(
                        study,
                        job,
                        Reference.EXACT,
                        "a wait passed " + limits.maxDraws() + " draws, which chance rules out");
            }
            Throwable thrown = fault instanceof BadInput && fault.getCause() != null ? fault.getCause() : fault;
            if (UserClass.threw(job.generator(), thrown)) {
                return stuck(study, job, Reference.CONTRACT, "the generator threw " + thrown);
            }
            throw fault;
        }
    }

    private List<QuestionResult> stuck(Study study, Job job, Reference against, String what) {
        Backend backend = new Backend(job.generator().id(), job.engine().id());
        stuck.add(new BackendTest(
                backend, study.subject(), study.subject().label(List.of()) + ": " + what, against, 0, Verdict.BIASED));
        return List.of();
    }

    /** Call it once, after the last run. It retests the suspects, and then runs the sound back-ends for coverage. */
    List<VerdictRow> judge() {
        List<VerdictRow> verdicts = Judge.verdicts(results, stuck, this::retest);
        Set<Backend> biased = verdicts.stream()
                .filter(row -> row.verdict() == Verdict.BIASED)
                .map(VerdictRow::backend)
                .collect(Collectors.toSet());
        failure.attempt(() -> reportRuns.runForCoverage(biased));
        return verdicts;
    }

    private List<QuestionResult> retest(Subject subject, Set<Backend> backends) {
        List<QuestionResult> again = new ArrayList<>();
        for (Entry entry : finished.getOrDefault(subject, List.of())) {
            BigInteger fresh = Seeds.drawn(
                    new SplittableRandom(~requireNonNull(entry.run().seed()).longValue()), List.of(entry.generator()));
            if (backends.contains(entry.run().backend())) {
                failure.attempt(() -> entry.point().withFaultsPlaced(() -> {
                    Job job = shell.unlessStopped(() ->
                            entry.point().scenario().job(entry.limits(), entry.engine(), entry.generator(), fresh));
                    again.addAll(unlessStuck(
                            entry.study(),
                            entry.limits(),
                            job,
                            () -> simulator.rerun(
                                    entry.study(),
                                    job,
                                    RETEST_FACTOR * entry.run().trials())));
                }));
            }
        }
        return again;
    }

    List<Timings.Entrant> toTime() {
        Limits asForRun = settings.limits(Histogram.COARSE);
        return finished.values().stream()
                .flatMap(List::stream)
                .map(entry -> new Timings.Entrant(
                        entry.run(),
                        entry.point()
                                .recipe(
                                        asForRun,
                                        entry.engine(),
                                        entry.generator(),
                                        requireNonNull(entry.run().seed()))))
                .toList();
    }

    boolean hasResults() {
        return !results.isEmpty();
    }

    Results results(List<VerdictRow> verdicts, List<ThroughputRow> throughput, Environment environment) {
        return reportRuns.results(results, verdicts, throughput, environment);
    }
}
