package org.urnbench.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Lowering;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;
import org.urnbench.random.PythonRandom;

class ReplayTest {
    @ParameterizedTest
    @CsvSource({
        "urn-with, 100, 10000, 2535",
        "urn-without, 100, 10000, 2018",
        "two-urns, 100, 10000, 1925",
        "deck, 100, 10000, 7763",
        "jokers, 1, 5, 209406"
    })
    void givesCPythonsTotals(String name, long seed, long trials, long total) {
        Model model = Models.builtIn(name);
        Plan plan = Engine.REPLAY.plan(Models.facts(model), Limits.DEFAULT);
        assertThat(plan.kernelName()).isEqualTo("replay table");
        for (Kernel kernel : List.of(plan.kernels().get(), new Interpreter(Lowering.lower(model), Limits.DEFAULT))) {
            assertThat(kernel.run(() -> new PythonRandom(seed), trials)
                            .question(0)
                            .total())
                    .isEqualTo(total);
        }
    }

    @ParameterizedTest
    @MethodSource("org.urnbench.internal.engine.Gallery#names")
    void agreesWithThePublishedAnswers(String name) {
        Model model = Models.builtIn(name);
        Kernel kernel = Engine.REPLAY
                .plan(Models.facts(model), Limits.DEFAULT)
                .kernels()
                .get();
        Tally tally = kernel.run(() -> new PythonRandom(7), 50_000);
        for (int i = 0; i < tally.questionCount(); i++) {
            BigFraction exact =
                    Gallery.answers().get(name).get(model.questions().get(i).name());
            assertThat(Tallies.errors(tally.question(i), exact)).isLessThan(4);
        }
        assertEqualsInterpreter(model, kernel, () -> new PythonRandom(8), 700);
    }

    @Property(tries = 600, seed = "2", maxDiscardRatio = 30)
    void theTableEqualsThePlainInterpreter(@ForAll long seed) {
        Optional<Model> model = RandomModels.larger(seed, 2);
        Assume.that(model.isPresent());
        Plan plan;
        try {
            plan = Engine.REPLAY.plan(Models.facts(model.get()), Limits.DEFAULT);
        } catch (BadInput faulty) {
            plan = null;
        }
        Assume.that(plan != null && plan.kernelName().equals("replay table"));
        assertEqualsInterpreter(model.get(), plan.kernels().get(), () -> new PythonRandom(seed), 700);
        assertEqualsInterpreter(model.get(), plan.kernels().get(), () -> new SplittableRandom(seed), 700);
    }

    /** Walks from different states meet soon in two-urns, late in deck and never in jokers. */
    @ParameterizedTest
    @CsvSource({"urn-with, 50000", "two-urns, 50000", "deck, 50000", "first-ace, 20000", "jokers, 3"})
    void guessedLanesAreMendedOverManyRounds(String name, long trials) {
        Model model = Models.builtIn(name);
        Kernel kernel = Engine.REPLAY
                .plan(Models.facts(model), Limits.DEFAULT)
                .kernels()
                .get();
        assertEqualsInterpreter(model, kernel, () -> new PythonRandom(9), trials);
    }

    /** Blocks of odd sizes start anywhere among the twister's 624 words, and must leave it at the same word. */
    private static void assertEqualsInterpreter(
            Model model, Kernel kernel, Supplier<RandomGenerator> seeded, long firstBlock) {
        RandomGenerator ours = seeded.get();
        RandomGenerator plain = seeded.get();
        Interpreter interpreter = new Interpreter(Lowering.lower(model), Limits.DEFAULT);
        for (long trials : new long[] {firstBlock, 1, 5, 2, 333, 6, 7}) {
            assertThat(Tallies.describe(kernel.run(() -> ours, trials)))
                    .as("%s", model.title())
                    .isEqualTo(Tallies.describe(interpreter.run(() -> plain, trials)));
        }
        assertThat(ours.nextLong()).as("%s", model.title()).isEqualTo(plain.nextLong());
    }

    @Test
    void theLimitOnDrawsIsExact() {
        // CPython's five searches from seed 1 take 288, 42104, 113424, 1421 and 52169 throws.
        Model jokers = Models.builtIn("jokers");
        Kernel enough = Engine.REPLAY
                .plan(Models.facts(jokers), new Limits(113_424, Histogram.COARSE))
                .kernels()
                .get();
        Kernel oneShort = Engine.REPLAY
                .plan(Models.facts(jokers), new Limits(113_423, Histogram.COARSE))
                .kernels()
                .get();
        assertThat(enough.run(() -> new PythonRandom(1), 5).question(0).total()).isEqualTo(209_406);
        assertThatThrownBy(() -> oneShort.run(() -> new PythonRandom(1), 5))
                .hasMessageContaining("passed --max-draws 113423 in step 'search'");
    }

    /** The urn has two pairs and three labels. Drawing a ball takes a pair away with the chance 2/8, and a label with 1/8. */
    @ParameterizedTest
    @CsvSource({"sets(2), 2, 7/4", "distinct, 3, 23/8", "most, 5, 35/8"})
    void anUrnsSetsAreThoseOfItsLabels(String statistic, String before, String after) {
        for (boolean draws : new boolean[] {false, true}) {
            String text = "urns: {u: [a, a, b, a, c, b, a, a]}\ntrial: |\n  x = 0\n  if d2 == 1: x = 1\n"
                    + (draws ? "  draw(u)\n" : "") + "ask: x * 2 * u." + statistic;
            Facts facts = Models.fromOneLine(text);
            Tally tally =
                    Engine.REPLAY.plan(facts, Limits.DEFAULT).kernels().get().run(() -> new PythonRandom(1), 40_000);
            assertThat(Tallies.errors(tally.question(0), Gallery.fraction(draws ? after : before)))
                    .isLessThan(4);
        }
    }
}
