package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.engine.compiled.source.LoopClass;
import org.urnbench.internal.engine.compiled.source.TrialLoop;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.exact.Budget;
import org.urnbench.internal.exact.Solver;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Lowering;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.tally.Tally;

/** Each form of generated code that small random models do not reach, against the plain interpreter. */
class CompiledFormsTest {
    private static String urn(int kinds, long copies) {
        return IntStream.rangeClosed(1, kinds)
                .mapToObj(i -> i + ": " + (copies + i))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static Plan compiled(Model model) {
        return CompiledKernel.plan(Models.facts(model), Limits.DEFAULT, Engine.FAST, "a test asks");
    }

    private static String source(Model model) {
        return CompiledKernel.write(new LoopCost(Models.facts(model), Engine.FAST), Limits.DEFAULT)
                .source(4000);
    }

    static Stream<List<String>> forms() {
        String manySteps = IntStream.range(0, 150)
                .mapToObj(i -> "s" + i + ": {from: d20, draw: 2}")
                .collect(Collectors.joining(", "));
        return Stream.of(
                List.of(
                        "; while (",
                        "urns: {u: " + urn(20, 90000)
                                + "}\nsteps: {a: {from: u, draw: 2}, b: {from: u, draw: 7}}\nask: a.sum + b.sum"),
                List.of(
                        "; while (",
                        "urns: {u: " + urn(70, 9000) + "}\nsteps: {a: {from: u, back: 1, until: sum > 99}}\nask: most"),
                List.of("(byte[])", "urns: {u: " + urn(20, 900) + "}\nsteps: {a: {from: u, draw: 41}}\nask: sum"),
                List.of(
                        "(int[])",
                        "urns: {u: " + urn(20, 0)
                                + "}\nsteps: {a: {from: u, back: 4, draw: 400}}\nask: {sum: sum, most: most}"),
                List.of(
                        " & 4611688217451692032L) != 0L)",
                        "steps: {a: {from: d9, until: 'count(1, 2) == 8 or count(2) > 2 or count(9) >= 4'}}\nask: {n: n, twos: count(2)}"),
                List.of(
                        " & ~",
                        "urns: {u: " + urn(3, 30)
                                + "}\nsteps: {a: {from: u, until: count(1) >= 4 and count(3) > 9}}\nask: n"),
                List.of(
                        ">= 0L) ",
                        "steps: {a: {from: d6}, b: {from: d6}, c: {from: d99, draw: 20}}\nask: {p: a.sum == 1 and b.sum > 2 and c.max > 96, q: b.sum == 1 and c.min > 2}"),
                List.of(
                        ">= 0L) ",
                        "steps: {a: {from: d6, draw: 2}, b: {from: d99, draw: 20}}\ngiven: a.sum > 9 and b.min > 1\nask: b.max + a.sum"),
                List.of(
                        "multiplyExact",
                        "dice: {m: [N, S, E, W]}\nsteps: {a: {from: m, until: (N - S) * (N - S) + (E - W) * (E - W) > 30}}\nask: n"),
                List.of(
                        "CountTree",
                        "urns: {u: " + urn(14, 0) + "}\nsteps: {a: {from: u, back: 50, until: sum > 90}}\nask: most"),
                List.of(
                        "GeneralHand",
                        "steps: {a: {from: d2000000, until: most == 2, draw: 3000}}\nask: {n: n, different: distinct}"),
                List.of(
                        "sumOfFirst",
                        "steps: {a: {from: d50, draw: 300}}\nask: {top: top(40), middle: top(45) - top(44), bottom: bottom(45)}"),
                List.of("final int", "steps: {" + manySteps + "}\nask: {all: sum, best: max + s77.min}"),
                List.of(
                        ">> 63 & ",
                        "steps: {a: {from: d5000, draw: 700}}\nask: {sum: sum, named: 'count(1, 2, 5000)'}"),
                List.of("below(random", "urns: {u: {r: 3e17, w: 6e17}}\nsteps: {a: {from: u, draw: 3}}\nask: r"),
                List.of("larger(", "dice: {d: [-5000000000, 3, 7000000000]}\nsteps: {a: {roll: [d, d6]}}\nask: max"),
                List.of(
                        "arraycopy",
                        "urns: {u: " + urn(13, 0) + ", v: " + urn(14, 1) + "}\n"
                                + "steps: {a: {from: [u, v], to: v, draw: 40}, b: {from: v, draw: 5}}\nask: b.sum"),
                List.of("Arrays.fill", "steps: {a: {from: d40, until: most == 4}}\nask: n"),
                List.of(" >>> ", "steps: {a: {from: d6, draw: 30}}\nask: {seven: most == 7, more: most > 7}"),
                List.of(" >>> 1)", "steps: {a: {from: d3, draw: 80}}\nask: {exactly: most == 31, more: most > 31}"),
                List.of(
                        " >>> 1)",
                        "steps: {a: {from: d20, draw: 9}}\nask: {a: most < 2, b: most <= 2, c: most != 3, d: most >= 3, e: most == 9, f: most > 0}"),
                List.of("Math.max", "steps: {a: {from: d4, draw: 200}}\nask: most"),
                List.of("Arrays.fill", "steps: {a: {from: d33, until: most == 40}}\nask: n"),
                List.of("larger(", "steps: {a: {from: d39, until: most > 2 or sum > 400}}\nask: {n: n, most: most}"),
                List.of(" >>> ", "steps: {a: {from: d5, until: most > 7}}\nask: {n: n, sum: sum}"),
                List.of(" += ~0L", "steps: {a: {from: d6}, b: {from: d200000, until: most == 2}}\nask: b.n + a.sum"),
                List.of(" += ~", "steps: {a: {from: d7, until: most >= 3}}\nask: n"),
                List.of(" += ~", "steps: {a: {from: d30, until: most > 2, draw: 14}}\nask: n"),
                List.of(" >> 63;", "steps: {a: {from: d100, until: sum > 100}}\nask: {n: n, sum: sum, ones: count(1)}"),
                List.of(
                        " / (-1L)",
                        "urns: {u: " + urn(7, 20)
                                + "}\nsteps: {z: {from: u}, a: {from: u, draw: 70}, b: {from: u, draw: 14}}\nask: {a: a.sum, b: 'b.count(2, 7)', most: b.most}"),
                List.of(
                        " / 2L",
                        "urns: {u: {1: 1, 2: 3, 9: 2}}\nsteps: {z: {from: u, back: 3}, a: {from: u, back: 3, draw: 71}}\nask: {sum: a.sum, spread: a.count(1) * a.count(1)}"),
                List.of(
                        " / (-1L)",
                        "urns: {u: {1: 30, 2: 5, 3: 9, 7: 20}}\nsteps: {a: {from: u, back: 3, draw: 20}, b: {from: u, draw: 70}}\nask: b.sum"),
                List.of(
                        "[1] = ",
                        "urns: {u: " + urn(3, 30) + ", v: " + urn(8, 4)
                                + "}\nsteps: {a: {from: [u, v, v], draw: 45}}\nask: {sum: sum, most: most}"),
                List.of(
                        "new long[4]",
                        "urns: {u: " + urn(3, 30) + ", v: " + urn(8, 4)
                                + "}\nsteps: {a: {from-one: {u: 1, v: 2}, until: sum > 40}}\ngiven: a.from == v\nask: n"),
                List.of("larger(", "steps: {a: {from-one: [d40, d50], until: most == 4}}\nask: n"),
                List.of("larger(", "urns: {u: 1..60}\nsteps: {a: {from: [u, d50], until: most == 3}}\nask: n"),
                List.of(
                        "arraycopy",
                        "urns: {u: {r: 9, w: 2}, v: {r: 3, w: 8}, x: {r: 5, w: 5}, y: {r: 1, w: 9}, z: {r: 7, w: 4}}\nsteps: {a: {from: [u, v, x, y, z], draw: 9}}\nask: r"),
                List.of(" % 1000000000L", "steps: {a: {from: d1000000000}}\nask: sum"),
                List.of("Math.abs", "steps: {a: {from: d1000000000, until: sum > 5e9}}\nask: n"),
                List.of("multiplyExact", "steps: {a: {from: d6, until: ends(6)}}\nask: n * n"));
    }

    @ParameterizedTest
    @MethodSource("forms")
    void agreesWithTheInterpreter(List<String> markAndYaml) {
        Model model = Models.parse(markAndYaml.get(1));
        CompiledProgramsTest.assertReplays(Models.facts(model), Limits.DEFAULT, 50);
        assertThat(source(model)).contains(markAndYaml.get(0));
        Tally compiled = Tallies.runFast(compiled(model), 1, 10_000);
        Tally plain = new Interpreter(Lowering.lower(model), Limits.DEFAULT).run(() -> new SplittableRandom(2), 10_000);
        for (int i = 0; i < plain.questionCount(); i++) {
            BigFraction plainMean = new BigFraction(
                    plain.question(i).total(),
                    BigInteger.valueOf(plain.question(i).accepted()));
            assertThat(Tallies.errors(compiled.question(i), plainMean) / Math.sqrt(2))
                    .isLessThan(4);
            assertThat(Tallies.errors(compiled, plain, i)).isLessThan(4.75);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {from: u, until: r == 2}            | n                         | test:2:9: urn u runs dry
            {from: [u, u], draw: 4}             | n                         | urn u runs dry
            {from: d6, until: ends(6)}          | top(2)                    | top(2) needs 2 balls
            {from: d50, until: sum > 1000}      | top(40)                   | top(40) needs 40 balls
            {from: d6}                          | sum * 4611686018427387904 | overflow
            """)
    void reportsTheInterpretersFaults(String step, String ask, String message) {
        Model model = Models.parse("urns: {u: [r, w, w]}\nsteps: {a: " + step + "}\nask: " + ask);
        Plan plan = compiled(model);
        assertThatThrownBy(() -> Tallies.runFast(plan, 1, 100)).hasMessageContaining(message);
        assertThatThrownBy(() ->
                        new Interpreter(Lowering.lower(model), Limits.DEFAULT).run(() -> new SplittableRandom(1), 100))
                .hasMessageContaining(message);
    }

    /** With the rejection step gone, this bound would make some results half as likely again as others. */
    @Test
    void wideDrawsRejectWhatWouldBiasThem() {
        SplittableRandom random = new SplittableRandom(4);
        long[] counts = new long[3];
        for (int i = 0; i < 90_000; i++) {
            counts[(int) (TrialLoop.below(random, 3L << 60) % 3)]++;
        }
        for (long count : counts) {
            assertThat(count).isCloseTo(30_000, within(600L));
        }
    }

    /** Every 16-bit piece comes once, so exactly 65536 % 201 are drawn again and each result is as common as the next. */
    @Test
    void narrowDrawsRejectWhatWouldBiasThem() {
        Code code = new Code(1000);
        Digits digits = new Digits(code);
        code.loop(
                "for (int trial = 0; trial < trials; trial++)",
                () -> code.line("hits[(int) $]++;", digits.below(code.let("201L"), 255)));
        TrialLoop loop = LoopClass.of(code).newLoop();
        loop.hits = new long[201];
        long[] piece = {0};
        loop.run(() -> piece[0]++ << 48, 201 * 326);
        assertThat(loop.hits).containsOnly(326);
    }

    @Test
    void aGuidedUrnGivesEachBallOnceAndThenRunsDry() {
        long balls = 20 * 14_000 + 210;
        long sum = 14_000 * 210 + 2870;
        String yaml = "urns: {u: " + urn(20, 14_000) + "}\nsteps: {a: {from: u, draw: %d}}\nask: sum";
        Model all = Models.parse(yaml.formatted(balls));
        assertThat(source(all)).contains("; while (");
        Tally tally = Tallies.runFast(compiled(all), 1, 2);
        assertThat(tally.question(0).total()).isEqualTo(2 * sum);

        Plan tooMany = compiled(Models.parse(yaml.formatted(balls + 1)));
        assertThatThrownBy(() -> Tallies.runFast(tooMany, 1, 1)).hasMessageContaining("urn u runs dry");
    }

    /** A word of zeros lies in the zone that every method must reject; taking it would give the first ball. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {from: d1000}                              | 1000
            {from: u, until: sum > 0}                  | 2
            {from: v, until: sum > 0}                  | 2
            {from: d999999999}                         | 999999999
            """)
    void generatedCodeRejectsABiasingWord(String step, long lastBall) {
        Model model =
                Models.parse("urns: {u: {1: 50, 2: 49}, v: {1: 50000, 2: 49999}}\nsteps: {a: " + step + "}\nask: sum");
        int[] calls = {0};
        int zeros = step.contains("d999999999") ? 2 : 1;
        RandomGenerator zerosAndThenOnes = () -> calls[0]++ < zeros ? 0 : -1;
        Tally tally = compiled(model).kernels().get().run(() -> zerosAndThenOnes, 1);
        assertThat(tally.question(0).total()).isEqualTo(lastBall);
    }

    @Test
    void theDeepestExpressionRunsEverywhere() {
        String chain =
                IntStream.range(0, 490).mapToObj(i -> "(sum > " + i + ")").collect(Collectors.joining(" + "));
        Model model = Models.parse("steps: {a: {from: d6}}\nask: " + chain);
        BigFraction exact = new BigFraction(7, 2);
        assertThat(Solver.solve(Models.facts(model), Budget.BESIDE_A_RUN).answer(0))
                .contains(exact);
        for (Plan plan : List.of(
                Engine.FAST.plan(Models.facts(model), Limits.DEFAULT),
                Engine.REPLAY.plan(Models.facts(model), Limits.DEFAULT),
                compiled(model))) {
            assertThat(Tallies.errors(Tallies.runFast(plan, 1, 2000).question(0), exact))
                    .isLessThan(4);
        }
    }
}
