package org.urnbench.internal.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.report.Report;
import org.urnbench.internal.report.Terminal;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.Baseline;
import org.urnbench.internal.results.Judge;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.ResultFolder;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.results.Tables;
import org.urnbench.internal.results.VerdictRow;
import org.urnbench.internal.results.WholeFile;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Seeds;
import org.urnbench.internal.study.Study;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.yaml.BuiltIns;

/** {@code urnbench compare}. All rows have one seed: the verdict's correction holds however its tests depend. */
final class CompareCommand {
    /** A retest has this many times the trials of the run that raised the suspicion. */
    private static final int RETEST_FACTOR = 2;

    private final Arguments arguments;
    private final Shell shell;
    private final Settings settings;
    private final Limits limits;
    private final String format;
    private final List<Generator> generators;
    private final List<Engine> engines;
    private final @Nullable BaselineGate gate;
    private final BigInteger seed;
    private final @Nullable Jmh jmh;
    private final List<Point> points;
    private final Shortfall shortfall;
    private final List<QuestionResult> results = new ArrayList<>();
    private final Map<Subject, Map<Backend, Finished>> finished = new HashMap<>();
    private List<VerdictRow> verdicts = List.of();

    /** A run, as far as a retest needs it. Its plan is not kept, since a long sweep's would fill the memory. */
    private record Finished(Point point, Study study, Generator generator, Engine engine, long trials) {}

    CompareCommand(Arguments arguments, Shell shell) {
        this.arguments = arguments;
        this.shell = shell;
        settings = Settings.of(arguments);
        limits = new Limits(settings.maxDraws(), Histogram.FOR_A_REPORT);
        format = arguments.choice(Flag.FORMAT, "table");
        Map<String, Generator> byId = new LinkedHashMap<>();
        arguments.list(Flag.RNGS, "python,splittable").stream()
                .map(Generators::named)
                .forEach(named -> byId.putIfAbsent(named.id(), named));
        generators = List.copyOf(byId.values());
        engines = arguments.list(Flag.ENGINES, "replay,fast").stream()
                .map(Settings::engine)
                .toList();
        gate = BaselineGate.of(arguments);
        BigInteger earlier = gate == null || arguments.has(Flag.SEED) ? null : gate.seed();
        seed = earlier != null ? earlier : arguments.seedOrFresh(generators);
        generators.forEach(generator -> generator.checkSeed(seed));
        List<String> operands = arguments.operands();
        points = Point.allOf(operands.isEmpty() ? BuiltIns.workloads() : operands, arguments.all(Flag.SET), shell);
        String effort = arguments.choice(Flag.JMH, "quick");
        jmh = effort.equals("off") ? null : new Jmh(effort.equals("full"), settings, shell);
        shortfall = new Shortfall(shell);
        if (gate != null) {
            List<Backend> backends = generators.stream()
                    .flatMap(generator -> engines.stream().map(engine -> new Backend(generator.id(), engine.id())))
                    .toList();
            gate.checkOverlap(points, backends, jmh != null, shell);
        }
    }

    int perform() throws IOException {
        try (OutFolder folder = OutFolder.open(arguments.path(Flag.OUT_FOLDER))) {
            Evidence evidence = simulate(
                    Preflight.studies(points, arguments, settings, shell, engines.get(0), generators.get(0), seed));
            Timings timings = new Timings(settings.estimator().confidence());
            if (jmh != null) {
                shortfall.attempt(() -> jmh.time(toTime(), timings));
            }
            if (results.isEmpty()) {
                shortfall.throwFailure();
                return Main.DONE;
            }
            Results measured = evidence.results(
                    results,
                    verdicts,
                    timings.rows(),
                    arguments.environment(seed, shortfall.reason(), shell.modelWarnings()));
            Results all = gate == null
                    ? measured
                    : measured.with(Baseline.between(gate.before(), measured, gate.tolerance()));
            shell.print(
                    format.equals("table")
                            ? Terminal.compare(all)
                            : Output.data(Tables.estimates(all.estimates()), format));
            Output.warnAbout(all.estimates(), shell);
            write(folder.path(), all, timings);
            shell.note((shortfall.reason().isEmpty()
                            ? "The report is "
                            : (shell.stopWanted() ? "Interrupted" : "Failed") + ": the partial results are in ")
                    + folder.path().resolve(Report.PAGE));
            shortfall.throwFailure();
            return verdicts.stream().anyMatch(row -> row.verdict().isAlarming())
                    ? Main.BIASED
                    : all.baseline().failsTheGate() ? Main.REGRESSED : Main.DONE;
        }
    }

    private Evidence simulate(List<Study> studies) {
        try (Simulator simulator =
                new Simulator(settings, shell, points.size() * generators.size() * engines.size(), null)) {
            Evidence evidence = new Evidence(simulator, shell);
            for (int i = 0; i < points.size(); i++) {
                Point point = points.get(i);
                Study study = studies.get(i);
                shortfall.attempt(() -> point.withFaultsPlaced(() -> simulate(point, study, simulator, evidence)));
            }
            verdicts = Judge.verdicts(results, List.of(), (subject, backends) -> retest(subject, backends, simulator));
            shortfall.attempt(evidence::runForCoverage);
            return evidence;
        }
    }

    private void simulate(Point point, Study study, Simulator simulator, Evidence evidence) {
        List<Job> planned = new ArrayList<>();
        for (Engine engine : engines) {
            planned.add(shell.unlessStopped(() -> point.scenario().job(limits, engine, generators.get(0), seed)));
        }
        for (Generator generator : generators) {
            for (Job onEngine : planned) {
                Job job = onEngine.on(generator, seed);
                List<QuestionResult> found = simulator.run(study, job);
                results.addAll(found);
                RunFacts run = found.get(0).row().run();
                finished.computeIfAbsent(run.subject(), first -> new LinkedHashMap<>())
                        .put(run.backend(), new Finished(point, study, generator, job.engine(), run.trials()));
                evidence.add(study, job, found, point.swept());
                if (shell.stopWanted()) {
                    return;
                }
            }
        }
    }

    private List<QuestionResult> retest(Subject subject, Set<Backend> backends, Simulator simulator) {
        BigInteger fresh = Seeds.drawn(new SplittableRandom(~seed.longValue()), generators);
        List<QuestionResult> again = new ArrayList<>();
        requireNonNull(finished.get(subject)).forEach((backend, run) -> {
            if (backends.contains(backend)) {
                shortfall.attempt(() -> run.point().withFaultsPlaced(() -> {
                    Job job = shell.unlessStopped(
                            () -> run.point().scenario().job(limits, run.engine(), run.generator(), fresh));
                    again.addAll(simulator.rerun(run.study(), job, RETEST_FACTOR * run.trials()));
                }));
            }
        });
        return again;
    }

    /** The rows that ran to their end, in order. */
    private List<Timings.Entrant> toTime() {
        List<Timings.Entrant> entrants = new ArrayList<>();
        for (RunFacts run :
                results.stream().map(result -> result.row().run()).distinct().toList()) {
            Finished job =
                    requireNonNull(requireNonNull(finished.get(run.subject())).get(run.backend()));
            entrants.add(new Timings.Entrant(
                    run,
                    job.point()
                            .recipe(
                                    new Limits(settings.maxDraws(), Histogram.COARSE),
                                    job.engine(),
                                    job.generator(),
                                    seed)));
        }
        return entrants;
    }

    private static void write(Path folder, Results all, Timings timings) throws IOException {
        ResultFolder.write(folder, all);
        Path json = folder.resolve("jmh.json");
        if (timings.rows().isEmpty()) {
            Files.deleteIfExists(json);
        } else {
            WholeFile.write(json, out -> out.write(timings.json()));
        }
        Report.rebuild(folder);
    }
}
