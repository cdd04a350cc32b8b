package org.urnbench.internal.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.report.Report;
import org.urnbench.internal.report.Terminal;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.ResultFolder;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.Tables;
import org.urnbench.internal.results.WholeFile;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.stats.Verdict;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.yaml.BuiltIns;

/** {@code urnbench compare}. All rows have one seed: the verdict's correction holds however its tests depend. */
final class CompareCommand {
    private final Arguments arguments;
    private final Shell shell;
    private final Settings settings;
    private final String format;
    private final List<Generator> generators;
    private final List<String> engines;
    private final BigInteger seed;
    private final @Nullable Jmh jmh;
    private final List<Point> points;
    private final Evidence evidence;
    private final List<QuestionResult> results = new ArrayList<>();
    private final Timings timings = new Timings();

    CompareCommand(Arguments arguments, Shell shell) {
        this.arguments = arguments;
        this.shell = shell;
        settings = Settings.of(arguments);
        format = arguments.choice(Flag.FORMAT, "table");
        generators = arguments.list(Flag.RNGS, "python,splittable").stream()
                .map(Generators::named)
                .toList();
        engines = arguments.list(Flag.ENGINES, "replay,fast");
        seed = arguments.seedOrFresh(generators);
        List<String> operands = arguments.operands();
        points = Point.allOf(operands.isEmpty() ? BuiltIns.workloads() : operands, arguments.all(Flag.SET), shell);
        String effort = arguments.choice(Flag.JMH, "quick");
        List<String> rngs = generators.stream().map(Generator::id).toList();
        jmh = effort.equals("off")
                ? null
                : new Jmh(effort.equals("full") ? Jmh.Effort.FULL : Jmh.Effort.QUICK, rngs, engines, settings, shell);
        evidence = new Evidence(settings, shell);
    }

    int perform() throws IOException {
        try (OutFolder folder = OutFolder.open(arguments.path(Flag.OUT_FOLDER))) {
            simulate();
            IOException timingFailure = time();
            Results all = evidence.results(results, timings.rows(), arguments.environment(seed));
            shell.print(
                    format.equals("table")
                            ? Terminal.compare(all)
                            : Output.data(Tables.estimates(all.estimates()), format));
            Output.warnAbout(all.estimates(), shell);
            write(folder.path(), all);
            shell.note((shell.stopWanted() ? "Interrupted: the partial results are in " : "The report is ")
                    + folder.path().resolve(Report.PAGE));
            if (timingFailure != null) {
                throw timingFailure;
            }
            return all.verdicts().stream().anyMatch(row -> row.verdict() == Verdict.BIASED) ? Main.BIASED : Main.DONE;
        }
    }

    private void simulate() {
        int jobs = points.size() * generators.size() * engines.size();
        try (Simulator simulator = new Simulator(settings, shell, jobs, null)) {
            for (Point point : points) {
                point.withFaultsPlaced(() -> simulate(point, simulator));
                if (shell.stopWanted()) {
                    return;
                }
            }
        }
    }

    private void simulate(Point point, Simulator simulator) {
        Study study = Study.of(point);
        Limits limits = new Limits(settings.maxDraws(), Histogram.FINE);
        List<Job> planned = new ArrayList<>();
        for (String id : engines) {
            Engine engine = Settings.engine(id);
            planned.add(Job.of(point.model(), limits, engine, generators.get(0), seed));
        }
        for (Generator generator : generators) {
            for (Job onEngine : planned) {
                Job job = onEngine.on(generator, seed);
                List<QuestionResult> found = simulator.run(study, job);
                results.addAll(found);
                evidence.add(study, job, found, point.swept());
                if (shell.stopWanted()) {
                    return;
                }
            }
        }
    }

    /** Returns a failure rather than throwing it, so that the estimates are still written. */
    private @Nullable IOException time() {
        try {
            if (jmh != null && !shell.stopWanted()) {
                jmh.time(points, timings);
            }
            return null;
        } catch (IOException failure) {
            return failure;
        }
    }

    private void write(Path folder, Results all) throws IOException {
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
