package org.urnbench.internal.cli;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;

/** Times models by running the benchmarks.jar beside our own jar, once for each point. */
final class Jmh {
    private static final double FORK_START_SECONDS = 0.8;

    private final Effort effort;
    private final Path jar = benchmarksJar();
    private final List<String> rngs;
    private final List<String> engines;
    private final Settings settings;
    private final Shell shell;

    /** Even a quick timing has two forks, since the JIT's choices differ more between JVMs than within one. */
    record Effort(int forks, int warmups, int measurements, int millis) {
        static final Effort QUICK = new Effort(2, 3, 5, 200);
        static final Effort FULL = new Effort(3, 5, 5, 1000);

        double seconds() {
            return forks * (FORK_START_SECONDS + (warmups + measurements) * millis / 1000.0);
        }
    }

    Jmh(Effort effort, List<String> rngs, List<String> engines, Settings settings, Shell shell) {
        this.effort = effort;
        this.rngs = rngs;
        this.engines = engines;
        this.settings = settings;
        this.shell = shell;
    }

    private static Path benchmarksJar() {
        Path jar;
        try {
            jar = Path.of(Jmh.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling("benchmarks.jar");
        } catch (URISyntaxException e) {
            throw new BadInput("cannot find benchmarks.jar; compare without timings with --jmh off", e);
        }
        if (!Files.isRegularFile(jar)) {
            throw new BadInput(
                    jar + " is missing; put it beside urnbench.jar, or compare without timings with --jmh off");
        }
        return jar;
    }

    /** Adds each point's timings as it ends, so that they outlast an interruption or a later failure. */
    void time(List<Point> points, Timings timings) throws IOException {
        shell.note("Timing " + points.size() * rngs.size() * engines.size() + " benchmarks with JMH, about "
                + Forecast.duration(points.size() * secondsPerPoint()) + " (--jmh off skips this).");
        Path scratch = Files.createTempDirectory("urnbench-jmh");
        try (FileChannel lock = jmhLock();
                ProgressLine progress = new ProgressLine(shell, settings.verbose())) {
            if (lock != null && lock.tryLock() == null) {
                shell.warn("another JMH run is under way on this machine, so both runs' timings may be too low");
            }
            for (int i = 0; i < points.size() && !shell.stopWanted(); i++) {
                // The forks get a copy: stdin cannot be read again, and JMH splits a path at its commas.
                Path model = Files.writeString(
                        scratch.resolve("model.yaml"), points.get(i).file().text());
                Path json = scratch.resolve("jmh.json");
                Path log = scratch.resolve("jmh.log");
                Process process = new ProcessBuilder(command(model, points.get(i), json))
                        .redirectErrorStream(true)
                        .redirectOutput(log.toFile())
                        .start();
                if (succeeds(process, progress, i, points)) {
                    timings.add(points.get(i), Files.readString(json));
                } else if (!shell.stopWanted()) {
                    throw new IOException("JMH failed on " + points.get(i).name() + ": " + complaint(log));
                }
            }
        } finally {
            for (String name : List.of("model.yaml", "jmh.json", "jmh.log", "")) {
                Files.deleteIfExists(scratch.resolve(name));
            }
        }
    }

    /** JMH would refuse to start beside another run. We take its lock ourselves, and only warn. */
    private static @Nullable FileChannel jmhLock() {
        try {
            Path file = Path.of(System.getProperty("java.io.tmpdir"), "jmh.lock");
            if (file.toFile().createNewFile()) {
                // As JMH does, so that other users can lock it later.
                file.toFile().setWritable(true, false);
            }
            return FileChannel.open(file, StandardOpenOption.WRITE);
        } catch (IOException ownedByAnotherUser) {
            return null;
        }
    }

    private double secondsPerPoint() {
        return rngs.size() * engines.size() * effort.seconds();
    }

    /** The forks inherit the class path, which holds a user's generator classes, and the system properties. */
    private List<String> command(Path model, Point point, Path json) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", jar + File.pathSeparator + System.getProperty("java.class.path")));
        command.addAll(List.of("-Djmh.ignoreLock=true", "-Dfile.encoding=UTF-8"));
        command.add("-Durnbench.maxDraws=" + settings.maxDraws());
        command.addAll(List.of("org.openjdk.jmh.Main", "ModelBenchmark.block", "-foe", "true"));
        command.addAll(List.of("-rf", "json", "-rff", json.toString(), "-f", "" + effort.forks()));
        command.addAll(List.of("-wi", "" + effort.warmups(), "-w", effort.millis() + "ms"));
        command.addAll(List.of("-i", "" + effort.measurements(), "-r", effort.millis() + "ms"));
        command.addAll(List.of("-p", "model=" + model, "-p", "rng=" + String.join(",", rngs)));
        command.addAll(List.of("-p", "engine=" + String.join(",", engines)));
        if (!point.set().isEmpty()) {
            command.addAll(List.of("-p", "set=" + Point.text(point.set(), ":")));
        }
        return command;
    }

    private boolean succeeds(Process process, ProgressLine progress, int index, List<Point> points) {
        long startedAt = System.nanoTime();
        try {
            while (!process.waitFor(100, TimeUnit.MILLISECONDS) && !shell.stopWanted()) {
                if (progress.isDue()) {
                    double done = index + Math.min(1, (System.nanoTime() - startedAt) / 1e9 / secondsPerPoint());
                    String left = Forecast.duration((points.size() - done) * secondsPerPoint());
                    progress.show(
                            done / points.size(),
                            left + " left, timing " + points.get(index).name());
                }
            }
            if (!process.isAlive() && process.exitValue() == 0) {
                return true;
            }
            // Ctrl-C reaches JMH too, and may end it before our own hook has started.
            Thread.sleep(200);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            List<ProcessHandle> forks = process.descendants().toList();
            process.destroyForcibly();
            forks.forEach(ProcessHandle::destroyForcibly);
        }
        return false;
    }

    private static String complaint(Path log) throws IOException {
        List<String> lines = new String(Files.readAllBytes(log), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("\t") && !line.startsWith("#"))
                .toList();
        return lines.stream()
                .filter(line -> line.contains("Exception") || line.contains("Error") || line.contains("BadInput"))
                .findFirst()
                .orElse(lines.isEmpty() ? "it gave no reason" : lines.get(lines.size() - 1));
    }
}
