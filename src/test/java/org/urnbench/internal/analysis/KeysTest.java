package org.urnbench.internal.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.syntax.Models;
import org.urnbench.random.PythonRandom;

class KeysTest {
    /** Replay makes the same calls either way, so every tally must be the interpreter's own. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
1; steps: {a: {from: d6, draw: 3}} // ask: {sum: sum, high: sum > 12, square: sum * sum}
1; steps: {a: {from: d6, draw: 3}} // ask: {low: min - 4, high: max, range: max - min, big: {ask: max, given: min > 2}}
1; steps: {a: {from: d6, until: ends(6)}} // ask: {n: n, quick: n <= 3, late: {ask: n, given: n > 5}}
2; steps: {a: {from: d1000, draw: 2}} // ask: {low: min, high: max, small: min < 20, large: max > 990}
""")
    void derivedQuestionsGetTheTalliesThatTheyWouldHave(int counted, String lines) {
        Facts facts = Models.fromOneLine(lines);
        assertThat(Keys.packed(facts).counted().program().questions()).hasSize(counted);
        Limits fewBins = new Limits(Limits.DEFAULT_MAX_DRAWS, 8);
        for (boolean onPython : new boolean[] {true, false}) {
            assertThat(describe(Engine.REPLAY
                            .plan(facts, fewBins, onPython)
                            .kernels()
                            .get()))
                    .isEqualTo(describe(new Interpreter(facts.lowered(), fewBins)));
        }
    }

    private static String describe(Kernel kernel) {
        return Tallies.describe(kernel.run(() -> new PythonRandom(1), 5000));
    }

    @Test
    void aDerivedGivenThatCannotHoldIsStillRefused() {
        Facts facts = Models.fromOneLine(
                "dice: {c: [2, 4]} // steps: {a: {from: c, until: ends(4)}} // ask: {sum: sum, odd: {ask: sum, given: sum == 5}}");
        assertThat(Keys.ofMeans(facts).derivesAny()).isTrue();
        assertThatThrownBy(() -> Engine.FAST.plan(facts, Limits.DEFAULT)).hasMessageContaining("can never hold");
    }
}
