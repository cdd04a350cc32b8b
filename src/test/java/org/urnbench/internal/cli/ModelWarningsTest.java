package org.urnbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModelWarningsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"run --set k=1..3", "exact --set k=1..3", "compare --jmh off --rng splittable", "show", "export"
            })
    void everyCommandWarnsOnceOnStderr(String command, @TempDir Path folder) throws IOException {
        Path model = Files.writeString(folder.resolve("votes.yaml"), """
                params: {k: 2}
                trials: 100
                urns: {bag: {y: 2, n: 3}}
                steps: {h: {from: bag, draw: $k}}
                ask: n == 2
                """);
        Ran ran = command.startsWith("compare")
                ? Ran.inProcess(command, model, "--out", folder.resolve("out"))
                : Ran.inProcess(command, model);
        assertThat(ran.succeeded().err()).containsOnlyOnce("count(n)").contains("warning: " + model + ":5:6: ");
        assertThat(ran.out()).doesNotContain("count(n)");
    }
}
