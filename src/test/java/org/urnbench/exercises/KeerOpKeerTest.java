package org.urnbench.exercises;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.urnbench.random.PythonRandom;

/** The exercise's printed example is in ExamplesTest. */
class KeerOpKeerTest {
    @Test
    void jokersTakeAsLongAsInCPython() {
        KeerOpKeer dice = new KeerOpKeer(new PythonRandom(1));
        assertThat(LongStream.generate(dice::jokers).limit(5)).containsExactly(288L, 42104L, 113424L, 1421L, 52169L);
    }
}
