package org.urnbench.internal.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.run.Checkpoint;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Workers;

/** {@code urnbench run}. */
final class RunCommand {
    private final Arguments arguments;
    private final Shell shell;
    private final @Nullable Cluster cluster;
    private final Settings settings;
    private final Generator generator;
    private final Engine engine;
    private final Output output;
    private final List<Point> points;
    private final List<QuestionResult> results = new ArrayList<>();
    private final @Nullable Evidence evidence;

    RunCommand(Arguments arguments, Shell shell, @Nullable Cluster cluster) throws IOException {
        this.arguments = arguments;
        this.shell = shell;
        this.cluster = cluster;
        settings = Settings.of(arguments);
        generator = Settings.generator(arguments);
        engine = Settings.engine(arguments, generator);
        if (cluster != null && engine == Engine.REPLAY) {
            throw new BadInput("replay is one stream, which a cluster cannot share; use --engine fast");
        }
        output = new Output(arguments, shell);
        points = Point.allOf(arguments.operands(), arguments.all(Flag.SET), shell);
        evidence = arguments.has(Flag.REPORT) ? new Evidence(settings, shell) : null;
    }

    void perform() throws IOException {
        BigInteger seed = arguments.seedOrFresh(List.of(generator));
        Path checkpointFile = arguments.path(Flag.CHECKPOINT);
        if (checkpointFile == null) {
            simulate(seed, output.bins(), null);
        } else {
            List<Model> models = points.stream().map(Point::model).toList();
            try (Checkpoint checkpoint = Checkpoint.open(checkpointFile, models, generator, engine, arguments.seed())) {
                seed = checkpoint.seed();
                simulate(seed, Math.max(output.bins(), checkpoint.bins()), checkpoint);
                if (shell.stopWanted()) {
                    checkpoint.save();
                } else {
                    checkpoint.saveCompleted();
                }
            }
        }
        output.estimates(results);
        if (evidence != null) {
            output.report(evidence.results(results, List.of(), arguments.environment(seed)));
        }
        if (shell.stopWanted()) {
            shell.note("Interrupted: this result is partial."
                    + (checkpointFile == null ? "" : " The same command resumes from " + checkpointFile + "."));
        }
    }

    private void simulate(BigInteger seed, int bins, @Nullable Checkpoint checkpoint) {
        Limits limits = new Limits(settings.maxDraws(), bins);
        try (Simulator simulator = new Simulator(settings, shell, points.size(), checkpoint)) {
            for (Point point : points) {
                point.withFaultsPlaced(() -> simulate(point, seed, limits, simulator));
                if (shell.stopWanted()) {
                    return;
                }
            }
        }
    }

    private void simulate(Point point, BigInteger seed, Limits limits, Simulator simulator) {
        Study study = Study.of(point);
        Job job = Job.of(point.model(), limits, engine, generator, seed);
        Workers workers = cluster == null
                ? Workers.local(job, settings.threads())
                : cluster.workers(new Recipe(
                        point.file().name(),
                        point.file().text(),
                        point.set(),
                        limits.maxDraws(),
                        limits.bins(),
                        generator.id(),
                        seed));
        if (arguments.has(Flag.THREADS)) {
            workers = new Workers(settings.threads(), workers.blocksAtOnce(), workers.hire());
        }
        List<QuestionResult> found = simulator.run(study, job, workers);
        results.addAll(found);
        if (evidence != null) {
            evidence.add(study, job, found, point.swept());
        }
    }
}
