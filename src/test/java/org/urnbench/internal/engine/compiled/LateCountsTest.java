package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.urnbench.internal.engine.compiled.DrawAheadTest.pick;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Gallery;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.tally.Tally;

class LateCountsTest {
    private static final String URNS = "urns: {u: {r: 40, g: 200, b: 760}, v: {r: 100, g: 100, b: 200}, e: {r: 1}} // ";

    /** Before the k-th of r red balls come k g / (r + 1) of g green ones on average. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
true; 5005/41; steps: {a: {from: u, until: r == 5 or g == 300}} // ask: n
true; 1000/41; steps: {a: {from: u, until: r == 5 or g == 300}} // ask: g
true; 29/4; steps: {a: {from: [u, v], draw: 50}} // ask: r
true; 29/4; steps: {a: {from: [u, v], draw: 50, back: 4}} // ask: r
false; 1000/41; steps: {a: {from: u, until: r * r == 25}} // ask: g
false; 29/100; steps: {a: {from: [u, v], draw: 2}} // ask: r
""")
    void landsOnTheClosedForm(boolean isLate, String exact, String lines) {
        Facts facts = Models.fromOneLine(URNS + lines);
        String source = CompiledKernel.write(new LoopCost(facts, Engine.FAST), Limits.DEFAULT)
                .source(Integer.MAX_VALUE);
        assertThat(source.contains(") / ")).isEqualTo(isLate);
        Tally tally =
                Tallies.runFast(CompiledKernel.plan(facts, Limits.DEFAULT, Engine.FAST, "a test asks"), 1, 100_000);
        assertThat(Tallies.errors(tally.question(0), Gallery.fraction(exact))).isLessThan(4);
    }

    @Property(tries = 40, seed = "1")
    void replayGivesTheInterpretersTallies(@ForAll long seed) {
        Random random = new Random(seed);
        String lines = "steps: {a: {from: %s, %s%s}, z: {from: %s, draw: %s}} // ask: {x: a.g, y: z.r, w: %s}"
                .formatted(
                        pick(random, "u", "v", "[u, v]", "[v, u, v]"),
                        pick(
                                random,
                                "draw: 30",
                                "until: r >= 9 and g >= 9",
                                "until: r == 12 or g == 30, draw: 70",
                                "until: r == 200 or g == 400",
                                "until: b > 2 * g + 20, draw: 99"),
                        pick(random, "", "", ", to: e"),
                        pick(random, "u", "v", "[u, v]"),
                        pick(random, "1", "25", "390"),
                        pick(random, "a.n", "z.b", "a.distinct", "a.ends(r)", "a.most"));
        CompiledProgramsTest.assertReplays(Models.fromOneLine(URNS + lines), Limits.DEFAULT, 50);
    }
}
