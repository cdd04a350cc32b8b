package org.urnbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Signals, crashes and full disks, on the real jar. */
@DisabledOnOs(OS.WINDOWS)
class LongRunsIT {
    private static final String ENDLESS = "run deck --format csv --checkpoint saved --trials 1e17";

    @TempDir
    Path folder;

    private long savedTrials() throws IOException {
        Path file = folder.resolve("saved");
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        return lines.stream()
                .filter(line -> line.startsWith("point "))
                .mapToLong(line -> Long.parseLong(line.split(" ", -1)[1]))
                .sum();
    }

    private Ran run(String line) throws Exception {
        return Child.urnbench(folder, line).end();
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143", "INT, 130"})
    void aSignalPrintsAPartialResultThatCanBeRepeated(String signal, int code) throws Exception {
        assumeFalse(
                Child.shell(folder, "trap -p " + signal).end().out().contains("''"),
                "a background job ignores this signal");
        try (Child child = Child.urnbench(folder, ENDLESS + " --seed 9")) {
            Ran ran = child.until(() -> savedTrials() > 0).signal(signal);
            assertThat(ran.code()).isEqualTo(code);
            assertThat(ran.err()).contains("partial");
            assertThat(ran.column("stopped")).containsExactly("interrupted");
            assertThat(ran.column("trials")).containsExactly("" + savedTrials());
            assertThat(run("run deck --format csv --seed 9 --trials " + savedTrials())
                            .column("total"))
                    .isEqualTo(ran.column("total"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {" --rng splittable", " --rng python"})
    void afterKillNineTheTotalsAreThoseOfAnUnbrokenRun(String rng) throws Exception {
        for (int crash = 0; crash < 2; crash++) {
            long before = savedTrials();
            try (Child child = Child.urnbench(folder, ENDLESS + rng)) {
                assertThat(child.until(() -> savedTrials() > before)
                                .signal("KILL")
                                .code())
                        .isEqualTo(137);
            }
        }
        String line = "run deck --format csv --trials " + (savedTrials() + 12_345) + rng;
        Ran resumed = run(line + " --checkpoint saved").succeeded();
        assertThat(resumed.err()).contains("Resuming");
        assertThat(run(line + " --seed " + resumed.column("seed").get(0)).column("total"))
                .isEqualTo(resumed.column("total"));
    }

    @Test
    void aTimedSweepResumesWithoutSpendingItsTimeAgain() throws Exception {
        String sweep = "run deck --set lands=20,21 --time 1s --threads 1 --format csv --checkpoint saved";
        List<String> whole = run(sweep).succeeded().column("trials");
        Path file = folder.resolve("saved");
        List<String> broken;
        try (Child child = Child.urnbench(folder, sweep.replace("1s", "3s"))) {
            broken = child.until(() -> Files.readString(file).contains("reached 1"))
                    .signal("TERM")
                    .column("trials");
        }
        assertThat(Long.parseLong(broken.get(0))).isGreaterThan(Long.parseLong(whole.get(0)));
        Ran resumed = run(sweep).succeeded();
        assertThat(resumed.column("stopped")).containsExactly("time", "time");
        assertThat(resumed.column("trials")).startsWith(broken.get(0)).doesNotContain(broken.get(1));
    }

    @Test
    void aCheckpointInUseOrDamagedIsRefused() throws Exception {
        try (Child first = Child.urnbench(folder, ENDLESS + " --threads 1")) {
            first.until(() -> savedTrials() > 0);
            run(ENDLESS).failed(2, "in use");
            assertThat(first.signal("TERM").column("stopped")).containsExactly("interrupted");
        }
        String damaged = Files.readString(folder.resolve("saved")).replace("\npoint ", "\npoint 1");
        Files.writeString(folder.resolve("saved"), damaged);
        run(ENDLESS).failed(2, "damaged");
        assertThat(folder.resolve("saved")).hasContent(damaged);
    }

    @Test
    void aFullDiskKeepsTheLastGoodCheckpoint() throws Exception {
        run("run deck --checkpoint saved --time 1ms").succeeded();
        String good = Files.readString(folder.resolve("saved"));
        // No file may grow, which needs no root; the message gets out through a pipe.
        Ran ran = Child.shell(
                        folder,
                        "(ulimit -f 0; exec \"$JAVA\" -XX:-UsePerfData -jar \"$JAR\" " + ENDLESS + ") 2>&1 | cat")
                .end();
        assertThat(ran.code()).isEqualTo(1);
        assertThat(ran.out())
                .contains("cannot save checkpoint saved", "last good one is kept")
                .doesNotContain("Exception");
        assertThat(folder.resolve("saved")).hasContent(good);
        assertThat(folder.resolve("saved.saving")).doesNotExist();
    }

    @Test
    void anUnreachablePrecisionIsCalledOutEarly() throws Exception {
        try (Child child = Child.urnbench(folder, "run deck --precision 1e-12 --threads 1")) {
            Ran ran = child.until(() -> child.err().contains("out of reach")).signal("TERM");
            assertThat(ran.out()).contains("PARTIAL");
        }
    }

    @Test
    void progressGoesToATerminalsStderrWhileStdoutIsAFile() throws Exception {
        assumeTrue(Child.shell(folder, "script -qec true /dev/null").end().code() == 0, "needs util-linux's script");
        Ran ran = Child.shell(
                        folder,
                        "script -qec '\"$JAVA\" -jar \"$JAR\" run deck --time 3s --threads 1 --format csv >rows' /dev/null")
                .end();
        assertThat(ran.succeeded().out()).containsPattern("\r *\\d+% \\[.*\\] \\d s left, 0\\.77\\d* \\[0\\.");
        assertThat(Ran.column(folder.resolve("rows"), "stopped")).containsExactly("time");
    }

    @Test
    void memoryIsFlatInTheTrials() throws Exception {
        Ran ran = Child.urnbench(folder, "run urn-with --trials 1e10 --seed 1 --format csv", "-Xmx128m")
                .end();
        assertThat(ran.succeeded().column("accepted")).containsExactly("10000000000");
        assertThat(Double.parseDouble(ran.column("estimate").get(0))).isBetween(0.24998, 0.25002);
    }
}
