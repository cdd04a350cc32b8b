package org.urnbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnbench.internal.results.ResultFolder;

/** Java simulations through the public API. */
class OwnSimulationTest {
    @TempDir
    Path folder;

    record Draw(double value, boolean low) {}

    static class Scaled {
        public double scale = 1;

        Draw trial(RandomGenerator random) {
            double value = scale * random.nextDouble();
            return new Draw(value, value < 1);
        }
    }

    @Test
    void aClassAndALambdaWithOneTrialGiveOneResult() throws IOException {
        Scaled scaled = new Scaled();
        scaled.scale = 2.5;
        Result ofClass = Experiment.of(Scaled.class)
                .with("scale", 2.5)
                .simulation()
                .seed(1)
                .run();
        Result ofLambda = Experiment.outputs(Draw.class, scaled::trial)
                .simulation()
                .seed(1)
                .threads(1)
                .run();
        Estimate value = ofClass.estimate("value");
        assertThat(value.sum())
                .isEqualTo(ofLambda.estimate("value").sum())
                .isEqualTo(Experiment.realMean(random -> 2.5 * random.nextDouble())
                        .simulation()
                        .seed(1)
                        .run()
                        .estimate()
                        .sum());

        double deviation = 2.5 / Math.sqrt(12);
        assertThat(value.standardError()).isCloseTo(deviation / 1000, withinPercentage(1));
        assertThat(deviation)
                .isBetween(
                        value.standardDeviation().low(),
                        value.standardDeviation().high());
        assertThat(2.25)
                .isBetween(value.quantile(0.9).low(), value.quantile(0.9).high());
        assertThat(value.histogram().headMap(1.0).values().stream()
                        .mapToLong(Long::longValue)
                        .sum())
                .isEqualTo(ofClass.estimate("low").total().longValueExact());
        assertThatThrownBy(value::total).hasMessageContaining("sum()");
        assertThat(ofClass.elapsed()).isPositive();
        assertThat(ofClass.warnings()).isEmpty();

        ofLambda.writeCsv(folder.resolve("estimates.csv"));
        ofLambda.writeReport(folder.resolve("page.html"));
        assertThat(ResultFolder.read(folder).estimates().get(0).estimate()).isEqualTo(value.value());
        assertThat(folder.resolve("page.html")).content().contains("Distributions", "median");
    }

    @Test
    void aFaultCarriesItsPlace() throws IOException {
        Path source = Files.writeString(
                folder.resolve("S.java"),
                "class S {\n  int trial(java.util.random.RandomGenerator r) {\n    return 1 / r.nextInt(9);\n  }\n}");
        assertThatThrownBy(Experiment.load(source).simulation()::run)
                .isInstanceOfSatisfying(ExperimentException.class, fault -> {
                    assertThat(fault.file()).contains(source.toString());
                    assertThat(fault.line()).isEqualTo(3);
                    assertThat(fault).hasCauseInstanceOf(ArithmeticException.class);
                });
        assertThatThrownBy(() -> Experiment.parse("steps: {s: {from: d6}}\nask: sum > red\n"))
                .isInstanceOfSatisfying(
                        ExperimentException.class,
                        fault -> assertThat(List.of(fault.line(), fault.column()))
                                .containsExactly(2, 12));
    }
}
