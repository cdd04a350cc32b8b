package org.urnbench.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.engine.compiled.CompiledKernel;
import org.urnbench.internal.engine.table.BytePlanner;
import org.urnbench.internal.exact.Budget;
import org.urnbench.internal.exact.Solution;
import org.urnbench.internal.exact.Solver;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.syntax.steps.StepQuestion;
import org.urnbench.internal.tally.Chances;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.text.Quotients;

class FastTest {
    private static final double MOST_ERRORS = 4.75;

    /** For the worst of a distribution's bins and tails, of which these tests look at some hundred thousand. */
    private static final double MOST_ERRORS_OF_MANY = 5.5;

    /** The kernel that the engine would choose, and the compiled loop, which must be right for any model. */
    private static List<Plan> plans(Model model, Limits limits) {
        return List.of(
                Engine.FAST.plan(Models.facts(model), limits),
                CompiledKernel.plan(Models.facts(model), limits, Engine.FAST, "a test asks"));
    }

    @ParameterizedTest
    @MethodSource("org.urnbench.internal.engine.Gallery#names")
    void agreesWithThePublishedAnswers(String name) {
        Model model = Models.builtIn(name);
        Solution solution = Solver.solve(Models.facts(model), Budget.FULL);
        for (Plan plan : plans(model, Limits.DEFAULT)) {
            Tally tally = Tallies.runFast(plan, 3, 500_000);
            assertAgrees(model, solution, plan.kernelName(), tally);
            for (int i = 0; i < tally.questionCount(); i++) {
                BigFraction exact =
                        Gallery.answers().get(name).get(model.questions().get(i).name());
                assertThat(Tallies.errors(tally.question(i), exact))
                        .as(plan.kernelName())
                        .isLessThan(MOST_ERRORS);
            }
        }
    }

    @Property(tries = 400, seed = "3", maxDiscardRatio = 30)
    void agreesWithTheSolver(@ForAll long seed) {
        Optional<Model> model = RandomModels.larger(seed, 1 + Math.floorMod(seed, 3));
        Assume.that(model.isPresent() && checkAgainstSolver(model.get(), seed));
    }

    @Test
    void aDieThatCannotMatterMayStayInALoop() {
        Model model = Models.parse(
                "dice: {C: [0, 5, 5, 0, 7, 0, 12, 3]}\nsteps: {a: {roll: [C, C, d2], until: bottom(3) == 6}}\nask: n < 5");
        assertThat(checkAgainstSolver(model, 1)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {from: d6, draw: 3}                   | sum       | fit a table
            {from: d365, draw: 30}                | most >= 2 | fit a table
            {from: d6, draw: 20}                  | sum       | too many lookups
            {from: d6, until: sum > 1000}         | n         | too many lookups
            {from: d1000, draw: 50}               | top(9)    | does not fit a table
            """)
    void choosesATableOnlyWhereItIsQuicker(String step, String ask, String reason) {
        Model model = Models.parse("steps: {a: " + step + "}\nask: " + ask);
        assertThat(Engine.FAST.plan(Models.facts(model), Limits.DEFAULT).reason())
                .contains(reason);
    }

    static boolean checkAgainstSolver(Model model, long seed) {
        Solution solution;
        try {
            solution = Solver.solve(Models.facts(model), Budget.BESIDE_A_RUN);
        } catch (BadInput faulty) {
            return false;
        }
        if (!solution.unprovenSections().isEmpty()
                || IntStream.range(0, model.questions().size())
                        .anyMatch(i -> solution.answer(i).isEmpty())) {
            return false;
        }
        Plan chosen = Engine.FAST.plan(Models.facts(model), Limits.DEFAULT);
        Map<String, Supplier<Plan>> kernels = Map.of(
                "byte automaton", () -> new BytePlanner(Models.facts(model), Limits.DEFAULT).plan(),
                "compiled loop",
                        () -> CompiledKernel.plan(Models.facts(model), Limits.DEFAULT, Engine.FAST, "a test asks"));
        assertAgrees(model, solution, chosen.kernelName(), Tallies.runFast(chosen, seed, 30_000));
        kernels.forEach((name, planner) -> {
            try {
                if (!name.equals(chosen.kernelName())) {
                    Plan other = planner.get();
                    assertThat(chosen.kernelName())
                            .as("chosen over %s for%n%s", name, model.title())
                            .isNotEqualTo("interpreter");
                    assertAgrees(model, solution, name, Tallies.runFast(other, seed, 30_000));
                }
            } catch (Declined doesNotFit) {
                // A loop declines none of these models but for sums and products that may overflow.
                assertThat(name).as("declined%n%s", model.title()).isEqualTo("byte automaton");
            }
        });
        return true;
    }

    /** Every question's share of accepted trials, mean and whole distribution. */
    static void assertAgrees(Model model, Solution solution, String kernel, Tally tally) {
        for (int i = 0; i < tally.questionCount(); i++) {
            QuestionTally sample = tally.question(i);
            String subject = "%s, question %d of%n%s".formatted(kernel, i, model.title());
            StepQuestion question = model.questions().get(i);
            assertThat(Tallies.errors(sample.accepted(), tally.trials(), chanceOfGiven(model, question)))
                    .as("share accepted: %s", subject)
                    .isLessThan(MOST_ERRORS);
            if (sample.accepted() > 0) {
                assertThat(Tallies.errors(sample, solution.answer(i).orElseThrow()))
                        .as("mean: %s", subject)
                        .isLessThan(MOST_ERRORS);
                List<Histogram.Bin> bins = sample.histogram().bins();
                Optional<Chances> exact =
                        solution.distribution(i, bins.get(bins.size() - 1).last());
                assertThat(exact).as("%s", subject).isPresent();
                assertThat(Tallies.errors(sample, exact.get()))
                        .as("distribution: %s", subject)
                        .isLessThan(MOST_ERRORS_OF_MANY);
            }
        }
    }

    private static double chanceOfGiven(Model model, StepQuestion question) {
        if (question.given() == null) {
            return 1;
        }
        Model ofGiven = Models.asking(model, new StepQuestion("given", question.given(), null, question.place()));
        return Quotients.toDouble(
                Solver.solve(Models.facts(ofGiven), Budget.FULL).answer(0).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"urn-with", "advantage", "coupon-die", "wait-hh-or-ht", "top-ten-of-twenty-d12"})
    void runsExactlyTheTrialsAskedFor(String name) {
        Plan plan = Engine.FAST.plan(Models.facts(Models.builtIn(name)), Limits.DEFAULT);
        long block = plan.blockTrials();
        for (long trials :
                new long[] {1, 2, 15, 16, 17, 18, 100, 1023, 1024, 1025, block - 1, block, block + 1, 2 * block + 17}) {
            Tally tally = Tallies.runFast(plan, trials, trials);
            assertThat(tally.trials()).isEqualTo(trials);
            for (int i = 0; i < tally.questionCount(); i++) {
                assertThat(tally.question(i).accepted()).isEqualTo(trials);
                assertThat(tally.question(i).histogram().bins().stream()
                                .mapToLong(Histogram.Bin::count)
                                .sum())
                        .isEqualTo(trials);
            }
        }
    }

    /** Stopping on a budget of bits, or dropping the trials under way, would favour short trials in tiny blocks. */
    @ParameterizedTest
    @ValueSource(longs = {1, 3, 17, 40})
    void tinyBlocksAreUnbiased(long trials) {
        Kernel kernel = Engine.FAST
                .plan(Models.facts(Models.builtIn("coupon-die")), Limits.DEFAULT)
                .kernels()
                .get();
        SplittableRandom random = new SplittableRandom(trials);
        Tally all = new Tally(1, Histogram.COARSE);
        while (all.trials() < 100_000) {
            all.merge(kernel.run(() -> random, trials));
        }
        assertThat(Tallies.errors(all.question(0), new BigFraction(147, 10))).isLessThan(MOST_ERRORS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"jokers", "coupon-die", "first-ace"})
    void theLimitOnDrawsIsExactAndChangesNoTotal(String name) {
        Model model = Models.builtIn(name);
        int question = model.questions().size() - 1;
        for (int kernel = 0; kernel < 2; kernel++) {
            Tally free = Tallies.runFast(plans(model, Limits.DEFAULT).get(kernel), 5, 150);
            List<Histogram.Bin> bins = free.question(question).histogram().bins();
            long longest = bins.get(bins.size() - 1).last();
            Plan enough = plans(model, new Limits(longest, Histogram.COARSE)).get(kernel);
            Plan oneShort =
                    plans(model, new Limits(longest - 1, Histogram.COARSE)).get(kernel);
            assertThat(Tallies.describe(Tallies.runFast(enough, 5, 150))).isEqualTo(Tallies.describe(free));
            assertThatThrownBy(() -> Tallies.runFast(oneShort, 5, 150)).hasMessageContaining("passed --max-draws");
        }
    }

    /** Such a block has a lane for each symbol. Under a tight limit it is walked bit by bit, which must give the same. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "steps: {a: {from: d6, until: distinct == 6}}\nask: n",
                "steps: {a: {from: d6, until: ends(6)}}\nask: {sum: sum, n: n}",
                "dice: {c: [0, 9000, -7001]}\nsteps: {a: {from: c, until: 'ends(0, 0)'}}\nask: {sum: sum, ones: 3000 * count(9000), n: n}",
                "steps: {a: {from: d3, until: count(3) == 2}}\nask: {odd: {ask: sum, given: count(1) == 0}, n: n}"
            })
    void manyLanesGiveWhatTheirBitsGiveOneByOne(String yaml) {
        Model model = Models.parse(yaml);
        Tally free = Tallies.runFast(new BytePlanner(Models.facts(model), Limits.DEFAULT).plan(), 5, 40_000);
        List<Histogram.Bin> bins =
                free.question(free.questionCount() - 1).histogram().bins();
        Limits tight = new Limits(bins.get(bins.size() - 1).last(), Histogram.COARSE);
        assertThat(Tallies.describe(Tallies.runFast(new BytePlanner(Models.facts(model), tight).plan(), 5, 40_000)))
                .isEqualTo(Tallies.describe(free));
        Solution exact = Solver.solve(Models.facts(model), Budget.FULL);
        for (int i = 0; i < free.questionCount(); i++) {
            assertThat(Tallies.errors(free.question(i), exact.answer(i).orElseThrow()))
                    .isLessThan(MOST_ERRORS);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from: d1000000, until: distinct > 1000000",
                "roll: [d1000000, d1000000], until: sum == 1 or min < 1"
            })
    void aWaitBeyondItsTermsRangeIsRefusedAtOnce(String step) {
        Model model = Models.parse("steps: {a: {" + step + "}}\nask: n");
        assertThatThrownBy(() -> Engine.FAST.plan(Models.facts(model), Limits.DEFAULT))
                .hasMessageContaining("can never hold");
    }

    @Test
    void blocksShrinkForLongTrialsAndForManyQuestions() {
        Model longTrials = Models.parse("steps: {a: {from: d200000, until: distinct == 200000}}\nask: n");
        String questions =
                IntStream.range(0, 200).mapToObj(i -> "q" + i + ": sum + " + i).collect(Collectors.joining(", "));
        Model manyQuestions = Models.parse("steps: {a: {from: d1000000, draw: 2}}\nask: {" + questions + "}");
        assertThat(Engine.FAST.plan(Models.facts(longTrials), Limits.DEFAULT).blockTrials())
                .isEqualTo(1);
        assertThat(Engine.FAST.plan(Models.facts(manyQuestions), Limits.DEFAULT).blockTrials())
                .isLessThan(10_000);
    }

    @Test
    void aLimitBelowTheFixedDrawsIsRefusedAtOnce() {
        for (Engine engine : Engine.values()) {
            assertThatThrownBy(() -> engine.plan(Models.facts(Models.builtIn("deck")), new Limits(6, Histogram.COARSE)))
                    .hasMessageContaining("passed --max-draws 6 in step 'hand'");
        }
    }
}
