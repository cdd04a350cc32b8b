package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Gallery;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.syntax.Models;

/** The forms of generated code that only scripts reach, against closed forms and the interpreter. */
class CompiledScriptsTest {
    private static Plan compiled(Facts facts) {
        return CompiledKernel.plan(facts, Limits.DEFAULT, Engine.FAST, "a test asks");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
    Math.min(99; 1/2; urns: {u: 1..100} // trial: | //   draw(u) //   for p in 2..99: //     if p in u: remove(u, p) //     else: draw(u) // ask: 100 in u
    .indexOf(; 201/2; trial: | //   h = 3d200 //   x = roll(h).sum //   remove(h, x) // ask: x
    .discard(; 60; urns: {c: 1..99} // trial: | //   h = draw(c, 4).highest(3) // ask: roll(h)
    .read(; 20199/20000; ask: 2d200.straight
    Math.min; 63/4; ask: (d8)d6
    while (v; 707/4; ask: (d100)d6
    < 1024; 1; trial: | //   k = 0 //   while not chance((1000 + min(k, 1) * 1000) / 3000): k += 1 // ask: k
    == 0L); 1/7001; ask: chance(1/7001)
    & 127]; 50/2003; trial: | //   k = d99.sum //   if chance(1/2): k = 100 - k // ask: chance(k / 2003)
    numberOfLeadingZeros; 49/576; trial: | //   a = d2.sum //   b = d2.sum // ask: chance(a / (a + b)) and chance(49/288)
    &= ~; 100001/4; trial: | //   x = d100000.sum //   if chance(1/2): x = 0 // ask: x
    break; 21/5; ask: d6!!
    """)
    void landsOnTheClosedFormAndReplays(String mark, String exact, String lines) {
        Facts facts = Models.fromOneLine(lines);
        assertThat(CompiledKernel.write(new LoopCost(facts, Engine.FAST), Limits.DEFAULT)
                        .source(Integer.MAX_VALUE))
                .contains(mark);
        assertThat(Tallies.errors(Tallies.runFast(compiled(facts), 1, 100_000).question(0), Gallery.fraction(exact)))
                .isLessThan(4);
        CompiledProgramsTest.assertReplays(facts, Limits.DEFAULT, 300);
    }

    /** Large bounds are often rejected, and a power of two takes other bits than its neighbours. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "ask: d900000000",
                "ask: d536870912 + d1",
                "urns: {u: {1: 3000000000, 2: 2000000000}} // ask: roll(u) + d5 + chance(1/3)",
                "urns: {u: {1: 536870914, 2: 536870914}} // trial: h = draw(u, d8) // ask: h.sum",
                "urns: {u: 1..17} // trial: h = draw(u, d17) // ask: h.sum",
                "ask: 3"
            })
    void replayOnSplittableMakesItsVeryCalls(String lines) {
        CompiledProgramsTest.assertReplays(Models.fromOneLine(lines), Limits.DEFAULT, 3000);
    }

    /** 1/3000 lies within the first of the 1,024 steps that the leading bits tell apart, so only the bits after a tie decide. */
    @Test
    void aTieInTheLeadingBitsOfAChanceIsSettledExactly() {
        Kernel kernel =
                compiled(Models.fromOneLine("ask: chance(1/3000)")).kernels().get();
        long hits = 0;
        for (long rest = 0; rest < 3000; rest++) {
            long word = rest << Long.numberOfLeadingZeros(3000);
            int[] calls = {0};
            hits += kernel.run(() -> () -> calls[0]++ < 2 ? 0 : word, 1)
                    .question(0)
                    .total()
                    .longValue();
        }
        assertThat(hits).isEqualTo(1024);
    }

    @Test
    void aSumThatWrapsIsAnOverflow() {
        Facts facts = Models.fromOneLine(
                "dice: {d: [2000000000000, 2000000000001]} // steps: {a: {from: d, draw: 5000000}} // ask: sum");
        assertThat(CompiledKernel.write(new LoopCost(facts, Engine.FAST), Limits.DEFAULT)
                        .source(Integer.MAX_VALUE))
                .contains("Math.abs");
        assertThatThrownBy(() -> Tallies.runFast(compiled(facts), 1, 1)).hasMessageContaining("overflow");
    }

    /** Bounds of every width, across many of the twister's 624 words. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 365, 1L << 30, (1L << 31) - 1, 1L << 31, (1L << 32) - 1, 1L << 32, 3L << 58})
    void replayOnPythonMakesItsCallsForAnyBound(long balls) {
        CompiledProgramsTest.assertReplays(
                Models.fromOneLine("urns: {u: {a: %d, b: %d}} // ask: roll(u, 3).a + chance(0.3)"
                        .formatted(balls / 2, balls - balls / 2)),
                Limits.DEFAULT,
                700);
    }
}
