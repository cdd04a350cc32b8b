package org.urnbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FirstModelFormatTest {
    private final Experiment sample = Experiment.load(Path.of("src/test/resources/org/urnbench/format-1.yaml"));

    /** By hand. The given turns the two dice into d4s, and the other steps do not depend on it. */
    @Test
    void theSampleKeepsItsMeaning() {
        assertThat(sample.solve().entrySet())
                .map(Object::toString)
                .containsExactly(
                        "two-aces=1/12", // 1/4 * 1/3
                        "no-blue=3/5", // 3/4 * 4/5
                        "trick-if-heads=6/7", // 3/4 over 3/4 + 1/8
                        "heads=3/4",
                        "wait=4", // two tosses for a head, and two more for a tail
                        "highest=25/8", // (1 + 2 * 3 + 3 * 5 + 4 * 7) / 16
                        "middling=3/8"); // 1 and 3, 1 and 4, 2 and 3, each both ways
    }

    @Test
    void theSampleRunsItsOwnNumberOfTrials() {
        assertThat(sample.simulation().seed(1).run().trials()).isEqualTo(1000);
    }
}
