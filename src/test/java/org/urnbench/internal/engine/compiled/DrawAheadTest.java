package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Gallery;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.tally.Tally;

/** Draws that are made for a whole batch, against closed forms and the interpreter. */
class DrawAheadTest {
    private static Tally run(Facts facts, long trials) {
        return Tallies.runFast(CompiledKernel.plan(facts, Limits.DEFAULT, Engine.FAST, "a test asks"), 1, trials);
    }

    private static boolean usesColumns(Facts facts) {
        return CompiledKernel.write(new LoopCost(facts, Engine.FAST), Limits.DEFAULT)
                .source(Integer.MAX_VALUE)
                .contains(".column(");
    }

    /** The i-th lowest of k of 1..n has the mean i (n + 1) / (k + 1), and a Pólya urn keeps the mean of each share. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
1001/2; steps: {a: {from: d1000, draw: 101}} // ask: top(51) - top(50)
1000000001; steps: {a: {from: d1000000000, draw: 10}} // ask: max + min
1/2; trial: h = 10d1000000000 // ask: (h.max + h.min) % 2
570; urns: {u: 1..209} // steps: {a: {from: u, draw: 20}} // ask: top(3)
30; urns: {u: 1..209} // steps: {a: {from: u, draw: 20}} // ask: bottom(2)
2100; urns: {u: 1..209} // steps: {a: {from: u, draw: 20}} // ask: sum
28000/333; urns: {u: {r: 400, g: 350, b: 250}} // steps: {a: {from: u, draw: 25}} // ask: r * g
45/2; urns: {u: {r: 27000000, g: 33000000}} // steps: {a: {from: u, draw: 50}} // ask: r
20; urns: {u: {r: 1, g: 2}} // steps: {a: {from: u, draw: 60, back: 1000000}} // ask: r
10; urns: {u: {r: 400, g: 600}} // steps: {a: {from: u, draw: 500}, b: {from: u, draw: 25}} // ask: b.r
6; steps: {a: {from: d1000, draw: 60}} // ask: 10 * count(1, 2, 3, 500, 501, 502, 997, 998, 999, 1000)
""")
    void landsOnTheClosedForm(String exact, String lines) {
        Facts facts = Models.fromOneLine(lines);
        assertThat(usesColumns(facts)).isTrue();
        assertThat(Tallies.errors(run(facts, 200_000).question(0), Gallery.fraction(exact)))
                .isLessThan(4);
    }

    /** The mean of a ball is (1 + 2 + ... + 90,000) / 4,500,050. */
    @Test
    void anUrnThatNeedsTheGeneralFormIsDrawnFromInItsTrial() {
        Facts facts = Models.fromOneLine("urns: {u: {1..90000: 1, 0: 4410050}} // trial: h = draw(u, 7) // ask: h.sum");
        assertThat(usesColumns(facts)).isFalse();
        assertThat(Tallies.errors(run(facts, 20_000).question(0), Gallery.fraction("6300")))
                .isLessThan(4);
    }

    @Property(tries = 40, seed = "1")
    void agreesWithTheInterpreter(@ForAll long seed) {
        Random random = new Random(seed);
        String urn = pick(
                random,
                "1..45",
                "{9: 30, 2: 11, 5: 400}",
                "{1: 20, 2: 20, 3: 9, 7: 3000000}",
                "[4, 4, 1, 9, 2, 8, 8, 3, 30, 31, 32, 33, 34, 35]");
        String ask = "{x: '%s', y: '%s'}"
                .formatted(
                        pick(random, "a.top(3)", "a.bottom(2)", "a.max - a.min", "a.count(2)"),
                        pick(random, "a.sum", "a.distinct", "a.most", "a.ends(2)", "a.top(4) + b.sum"));
        String lines = "urns: {u: %s} // steps: {a: {from: u, draw: %s, back: %s}, b: {from: %s}} // ask: %s"
                .formatted(
                        urn,
                        pick(random, "4", "7", "13"),
                        pick(random, "0", "0", "1", "3"),
                        pick(random, "u", "d6", "d6"),
                        ask);
        Facts facts = Models.fromOneLine(lines);
        Tally compiled = run(facts, 10_000);
        Tally plain = new Interpreter(facts.lowered(), Limits.DEFAULT).run(() -> new SplittableRandom(seed), 10_000);
        for (int i = 0; i < plain.questionCount(); i++) {
            assertThat(Tallies.errors(compiled, plain, i)).as(lines).isLessThan(5);
        }
    }

    static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
