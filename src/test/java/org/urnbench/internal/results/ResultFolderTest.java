package org.urnbench.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.urnbench.internal.results.Samples.FAST;
import static org.urnbench.internal.results.Samples.URN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.BadInput;

class ResultFolderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"plain", "=1+1", "'=1+1", "'tis", "-1", "@a", " +x ", "a;b,\"c\"\r\nd", "\u8d64 \u00e9"})
    void whatIsWrittenReadsBack(String text) throws IOException {
        Results results = Samples.filledWith(text);
        ResultFolder.write(folder, results);
        assertThat(ResultFolder.read(folder))
                .usingRecursiveComparison()
                .ignoringFields("distributions.subject.title", "throughput.subject.title")
                .isEqualTo(results);
    }

    @Test
    void aFormulaIsGuardedInEveryFileAndANegativeNumberInNone() throws IOException {
        ResultFolder.write(folder, Samples.filledWith("=1+1"));
        for (String name :
                List.of("estimates", "distributions", "convergence", "coverage", "throughput", "verdicts", "peers")) {
            assertThat(folder.resolve(name + ".csv"))
                    .content()
                    .contains("'=1+1")
                    .doesNotContainPattern("(?m)(^|,)\"?=1")
                    .doesNotContain("'-");
        }
    }

    @Test
    void anEarlierRunLeavesNothingButItsPeers() throws IOException {
        ResultFolder.write(folder, Samples.filledWith("old"));
        ResultFolder.write(folder, Samples.ofRun(List.of(Samples.quarter(URN, FAST, 2500))));
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("estimates.csv", "environment.json", "peers.csv");
    }

    @Test
    void aFolderWithoutEstimatesIsRefused() {
        assertThatThrownBy(() -> ResultFolder.read(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("estimates.csv is missing");
        assertThatThrownBy(() -> ResultFolder.read(folder.resolve("typo")))
                .hasMessageContaining("typo is not a folder");
    }

    @Test
    void aLaterFormatOrADamagedEnvironmentIsNamed() throws IOException {
        ResultFolder.write(folder, Samples.filledWith("x"));
        Files.writeString(folder.resolve("environment.json"), "{\"format\": 2}");
        assertThatThrownBy(() -> ResultFolder.read(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("format 2");
        Files.writeString(folder.resolve("environment.json"), "{\"format\": ");
        assertThatThrownBy(() -> ResultFolder.read(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("not a JSON object");
    }
}
