package org.urnbench.internal.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs scripts on the real python3, in a locale that knows only ASCII. */
public final class Python {
    private static final String EXECUTABLE = find("python3", "sys");
    private static final String WITH_NUMPY = find(System.getenv().getOrDefault("NUMPY_PYTHON", "python3"), "numpy");

    public record Result(int exitCode, String out, String err) {}

    private Python() {}

    /** On the standard library alone. */
    static Result run(String script, Path folder) throws IOException, InterruptedException {
        return run(required(EXECUTABLE, "python3"), "-S", script, folder);
    }

    public static Result runWithNumpy(String script, Path folder) throws IOException, InterruptedException {
        return run(required(WITH_NUMPY, "a python3 with NumPy, on the PATH or in NUMPY_PYTHON"), "-B", script, folder);
    }

    private static String required(String executable, String what) {
        if ("true".equals(System.getenv("CI"))) {
            assertThat(executable).as("CI must have " + what).isNotEmpty();
        }
        assumeTrue(!executable.isEmpty(), "this test needs " + what);
        return executable;
    }

    private static Result run(String executable, String option, String script, Path folder)
            throws IOException, InterruptedException {
        Path file = Files.writeString(folder.resolve("script.py"), script);
        Path err = folder.resolve("stderr");
        ProcessBuilder builder = new ProcessBuilder(executable, option, file.toString()).redirectError(err.toFile());
        builder.environment().putAll(Map.of("LC_ALL", "C", "PYTHONCOERCECLOCALE", "0", "PYTHONUTF8", "0"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Result(process.waitFor(), out, Files.readString(err));
    }

    /** The interpreter itself, since a version manager's wrapper is slow to start. Empty without it or the module. */
    private static String find(String command, String module) {
        try {
            Process process =
                    new ProcessBuilder(command, "-c", "import sys, " + module + "; print(sys.executable)").start();
            return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        } catch (IOException absent) {
            return "";
        }
    }
}
