package org.urnbench.random;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.export.Python;

/** Runs the ports in docs/porting.md: each is a Python program, a Java program, and what both print. */
class PortingPageTest {
    private static final Pattern PORT =
            Pattern.compile("```python\n([^`]*)```\n\n```java\n([^`]*)```\n\n```text\n([^`]*)```");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"PythonRandom", "NumpyRandomState", "NumpyGenerator"})
    void javaPrintsWhatThePageShows(String generator) throws Exception {
        MatchResult port = portOn(generator);
        Path source = Files.writeString(folder.resolve("Port.java"), port.group(2));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(java, "-cp", "target/classes", source.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .isEqualToNormalizingNewlines(port.group(3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"PythonRandom", "NumpyRandomState", "NumpyGenerator"})
    void pythonPrintsWhatThePageShows(String generator) throws Exception {
        MatchResult port = portOn(generator);
        assertThat(Python.runWithNumpy(port.group(1), folder).out()).isEqualToNormalizingNewlines(port.group(3));
    }

    private static MatchResult portOn(String generator) throws IOException {
        String page = Files.readString(Path.of("docs", "porting.md")).replace("\r\n", "\n");
        List<MatchResult> ports = PORT.matcher(page)
                .results()
                .filter(port -> port.group(2).contains(generator))
                .toList();
        assertThat(ports).hasSize(1);
        return ports.get(0);
    }
}
