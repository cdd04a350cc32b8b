package org.urnbench.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.urnbench.internal.cli.Ran.inProcess;

import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.run.Workers;
import org.urnbench.internal.study.Recipe;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path model(String yaml) throws IOException {
        return Files.writeString(folder.resolve("my model.yaml"), yaml);
    }

    @Test
    void pythonGivesCPythonsTotalsWithTheExactAnswersBeside() {
        Ran ran = inProcess("run urn-with urn-without two-urns deck --rng python --seed 100 --trials 1e4 --format csv")
                .succeeded();
        assertThat(ran.column("total")).containsExactly("2535", "2018", "1925", "7763");
        assertThat(ran.column("engine")).containsOnly("replay");
        assertThat(ran.column("exact")).startsWith("0.25", "0.2", "0.1953125");
        assertThat(ran.err()).isEmpty();
    }

    @Test
    void aFreshSeedIsShownAndRepeatsTheRun() {
        Ran first = inProcess("run deck --trials 10_000 --format csv --threads 1");
        String seed = first.column("seed").get(0);
        assertThat(seed).matches("[0-9]{1,15}");
        assertThat(inProcess("run deck --trials 10000 --format csv --threads 7 --seed", seed)
                        .column("total"))
                .isEqualTo(first.column("total"));
    }

    @Test
    void aGridHasARowPerPointThatRunsAloneToo() throws IOException {
        Path file = model("params: {a: 1, b: 1}\nurns: {u: {x: $a, y: $b}}\nsteps: {s: {from: u}}\nask: x == 1\n");
        Ran grid = inProcess("run --seed -7 --trials 999 --format csv --set a=1..2 --set b=1,3", file)
                .succeeded();
        assertThat(grid.column("param_a")).containsExactly("1", "1", "2", "2");
        assertThat(grid.column("param_b")).containsExactly("1", "3", "1", "3");
        assertThat(grid.column("exact")).startsWith("0.5", "0.25").endsWith("0.4");
        assertThat(inProcess("run --seed -7 --trials 999 --format csv --set a=2 --set b=3", file)
                        .column("total"))
                .containsExactly(grid.column("total").get(3));
    }

    @Test
    void everyQuestionMustReachThePrecision() throws IOException {
        Path file = model("steps: {s: {roll: [d100]}}\nask: {common: sum <= 99, rare: sum == 1}\n");
        Ran ran = inProcess("run --seed 1 --precision 0.5% --format csv", file).succeeded();
        assertThat(ran.column("stopped")).containsOnly("precision");
        // 1.96^2 * 99 / 0.005^2 is 15.2 million.
        assertThat(Long.parseLong(ran.column("trials").get(1))).isGreaterThan(15_000_000);
        assertThat(inProcess(
                                "run --seed 1 --format csv --trials",
                                ran.column("trials").get(0),
                                file)
                        .column("total"))
                .isEqualTo(ran.column("total"));
    }

    @Test
    void aPrecisionThatCanNeverBeReachedIsRefused() throws IOException {
        inProcess("run --precision 1%", model("steps: {s: {roll: [d6]}}\nask: sum == 7\n"))
                .failed(2, "exactly 0");
        inProcess("run --precision 1", model("steps: {s: {from: d6, draw: 3}}\nask: n\n"))
                .failed(2, "always 3");
    }

    @Test
    void timeOverridesTheModelsOwnTrials() {
        assertThat(inProcess("run jokers --time 1ms --format csv").column("stopped"))
                .containsExactly("time");
    }

    @Test
    void filesHoldTheResultTheDistributionAndThePage() throws IOException {
        Path file = model("steps: {s: {roll: [d4]}}\nask: sum\n");
        Path out = folder.resolve("out.json");
        Path values = folder.resolve("values.csv");
        Path page = folder.resolve("page.html");
        Ran ran = inProcess(
                "run --trials 4000 --format json --out", out, "--distribution", values, "--report", page, file);
        assertThat(ran.succeeded().out()).isEmpty();
        assertThat(JsonParser.parseString(Files.readString(out))
                        .getAsJsonArray()
                        .get(0)
                        .getAsJsonObject()
                        .get("exact")
                        .getAsDouble())
                .isEqualTo(2.5);
        assertThat(Ran.column(values, "value")).containsExactly("1", "2", "3", "4");
        assertThat(Ran.column(values, "exact")).containsOnly("0.25");
        assertThat(Files.readString(page)).contains("my model", "--seed");
    }

    @Test
    void aFileIsNotOverwrittenByMistake() throws IOException {
        Path file = model("steps: {s: {roll: [d4]}}\nask: sum\n");
        Path other = folder.resolve("x");
        inProcess("run", file, "--out", file).failed(2, "would overwrite the model");
        inProcess("run deck --out", other, "--checkpoint", folder.resolve("./x"))
                .failed(2, "both name");
        inProcess("run deck --trials 1e18 --out", folder.resolve("no/such")).failed(2, "folder does not exist");
        assertThat(other).doesNotExist();
    }

    @Test
    void aSweepResumesAndExtendsFromItsCheckpointWithItsSeed() {
        Path checkpoint = folder.resolve("c");
        String sweep = "run deck --set lands=20..22 --rng python --format csv --trials ";
        String seed = inProcess(sweep + "300000 --checkpoint", checkpoint)
                .succeeded()
                .column("seed")
                .get(0);
        Ran extended = inProcess(sweep + "400001 --checkpoint", checkpoint).succeeded();
        assertThat(extended.column("total"))
                .isEqualTo(inProcess(sweep + "400001 --seed", seed).column("total"));
    }

    @Test
    void aCoarseCheckpointCannotGiveEveryValue() throws IOException {
        Path file = model("steps: {s: {roll: [d10000]}}\nask: sum\n");
        Path checkpoint = folder.resolve("c");
        inProcess("run --time 1ms", file, "--checkpoint", checkpoint).succeeded();
        inProcess("run --time 1ms", file, "--checkpoint", checkpoint, "--distribution", folder.resolve("d"))
                .failed(2, "ranges of values");
    }

    @Test
    void aFaultNamesItsPoint() throws IOException {
        Path file = model("params: {k: 1}\nurns: {u: {x: 3}}\nsteps: {s: {from: u, draw: $k}}\nask: x == 1\n");
        Ran ran = inProcess("run --set k=1..5 --trials 10", file);
        ran.failed(2, "my model.yaml:3:", "dry", "k=4");
        assertThat(ran.out()).isEmpty();
    }

    @Test
    void aClusterThatKnowsOnlyTheRecipeGivesTheSameRows() {
        Cluster cluster =
                recipe -> new Workers(3, 5, () -> shipped(recipe).job().worker());
        String line = "run deck --set lands=20,21 --seed 5 --precision 1e-3 --format csv";
        for (String column : List.of("trials", "total")) {
            assertThat(Ran.on(cluster, line).succeeded().column(column))
                    .isEqualTo(inProcess(line).column(column));
        }
        Ran.on(cluster, "run deck --rng python").failed(2, "--engine fast");
    }

    private static Recipe shipped(Recipe recipe) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(recipe);
            return (Recipe) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --trials 0 | --trials needs a whole number
            --trials 1.5 | --trials
            --trials 1.000 | --trials
            --trials 1,000 | --trials
            --trials 1e999999999 | --trials
            --threads 0 | --threads
            --seed x | --seed needs an integer
            --seed 18446744073709551616 | 64 bits
            --confidence 95 | 0.95 or 95%
            --precision 0 | --precision
            --precision NaN | --precision
            --time 5x | --time
            --time -1s | --time
            --max-draws 6 | --max-draws 6
            --engine quick | replay or fast
            --rng mersenne | unknown generator
            --format xml | table or csv or json
            --set land=3 | choose from lands
            --set lands | k=1..9
            --set lands=9..1 | is empty
            --set lands=1,000 | a thousand
            --set lands=1 --set lands=2 | twice
            --set lands=0..1e9 | limit of 25000 points
            --set lands=-9223372036854775808..9223372036854775807 | limit
            --set lands=61 | lands=61
            --trails 5 | did you mean '--trials'
            --trials | needs a value
            --out --verbose | needs a value
            --seed=1 --seed 2 | twice
            --verbose=no | should be specified without
            """)
    void aBadFlagGetsOneMessage(String flags, String message) {
        inProcess("run deck " + flags).failed(2, message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"numpy", "numpy-legacy"})
    void aNumpyGeneratorReplaysByDefaultAndResumes(String rng) {
        assertThat(inProcess("run deck --trials 10 --format csv --rng " + rng)
                        .succeeded()
                        .column("engine"))
                .containsExactly("replay");
        String line = "run coupon-die --seed 3 --format csv --rng " + rng + " --trials ";
        inProcess(line + "3e5 --checkpoint", folder.resolve("saved")).succeeded();
        Ran resumed =
                inProcess(line + "5e5 --checkpoint", folder.resolve("saved")).succeeded();
        assertThat(resumed.err()).contains("Resuming");
        assertThat(resumed.column("total")).isEqualTo(inProcess(line + "5e5").column("total"));
        assertThat(inProcess("export deck --rng " + rng).succeeded().out()).contains("numpy");
    }
}
