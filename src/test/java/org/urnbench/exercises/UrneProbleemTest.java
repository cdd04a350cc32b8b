package org.urnbench.exercises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.urnbench.random.PythonRandom;

/** The exercise's printed example is in ExamplesTest. */
class UrneProbleemTest {
    private static final List<List<String>> URN = List.of(List.of("rood", "rood", "rood", "wit", "wit", "wit"));
    private final RandomGenerator random = new PythonRandom(100);

    @Test
    void anInstancePerTrialGivesCPythonsTotal() {
        Predicate<RandomGenerator> trial =
                rng -> new GekleurdExperimentZonderTerugleggen(URN, 2, Map.of("rood", 2), rng).doeExperiment();
        assertThat(IntStream.range(0, 10_000).filter(i -> trial.test(random)).count())
                .isEqualTo(2018);
    }

    @Test
    void coloursLeftOutAreFreeAndAbsentOnesCountZero() {
        assertThat(new GekleurdExperimentMetTerugleggen(URN, 2, Map.of("rood", 2), random).berekenKans(10_000))
                .isEqualTo(0.2535);
        assertThat(new GekleurdExperimentMetTerugleggen(URN, 2, Map.of("paars", 0), random).berekenKans(10))
                .isEqualTo(1);
        assertThat(new GekleurdExperimentMetTerugleggen(URN, 2, Map.of("paars", 1), random).berekenKans(10))
                .isEqualTo(0);
    }

    @Test
    void anEmptiedUrnIsDroppedAndTheCallersListsStay() {
        List<String> urn = new ArrayList<>(List.of("it's"));
        UrneProbleem problem = new UrneProbleem(List.of(List.of(), urn), random);
        assertThat(problem).hasToString("[[\"it's\"]]");
        assertThat(problem.kiesZonderTerugleggen()).hasToString("(0, 0, \"it's\")");
        assertThat(problem).hasToString("[]");
        assertThat(urn).containsExactly("it's");
        assertThatIllegalStateException()
                .isThrownBy(problem::kiesMetTerugleggen)
                .withMessageContaining("empty");
    }

    @Test
    void theBaseClassHasNoExperiment() {
        assertThatThrownBy(() -> new UrneProbleem(URN, random).berekenKans(1))
                .hasMessageContaining("overrides doeExperiment()");
    }

    @Test
    void countsMustBePositive() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new GekleurdExperimentMetTerugleggen(URN, 0, Map.of(), random));
        assertThatIllegalArgumentException().isThrownBy(() -> new UrneProbleem(URN, random).berekenKans(0));
    }
}
