package org.urnbench.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs scripts on the real python3, in a locale that knows only ASCII. */
final class Python {
    private static final String EXECUTABLE = find();

    record Result(int exitCode, String out, String err) {}

    private Python() {}

    static Result run(String script, Path folder) throws IOException, InterruptedException {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(EXECUTABLE).as("python3, which CI must have").isNotEmpty();
        }
        assumeTrue(!EXECUTABLE.isEmpty(), "there is no python3 to run the exported script");
        Path file = Files.writeString(folder.resolve("script.py"), script);
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(EXECUTABLE, "-S", file.toString()).redirectError(err.toFile());
        builder.environment().putAll(Map.of("LC_ALL", "C", "PYTHONCOERCECLOCALE", "0", "PYTHONUTF8", "0"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(err));
    }

    /** The interpreter itself, since a version manager's wrapper is slow to start. Empty when there is none. */
    private static String find() {
        try {
            Process process = new ProcessBuilder("python3", "-c", "import sys; print(sys.executable)").start();
            return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        } catch (IOException absent) {
            return "";
        }
    }
}
