package org.urnbench.internal.results;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * What environment.json holds: enough to repeat a run and to judge its timings.
 *
 * @param command as it could be typed again, quoted for a shell
 * @param cores 0 when unknown
 */
public record Environment(String version, String command, String jdk, String os, String processor, int cores) {
    /** This machine. */
    public static Environment here(String version, String command) {
        return new Environment(
                version,
                command,
                System.getProperty("java.vm.name") + " " + System.getProperty("java.runtime.version"),
                System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                processorName(),
                Runtime.getRuntime().availableProcessors());
    }

    private static String processorName() {
        try {
            for (String line : Files.readAllLines(Path.of("/proc/cpuinfo"))) {
                if (line.startsWith("model name")) {
                    return line.substring(line.indexOf(':') + 1).strip();
                }
            }
        } catch (IOException notLinux) {
            // Windows names its processor in the environment; elsewhere the architecture must do.
        }
        return System.getenv().getOrDefault("PROCESSOR_IDENTIFIER", System.getProperty("os.arch"));
    }
}
