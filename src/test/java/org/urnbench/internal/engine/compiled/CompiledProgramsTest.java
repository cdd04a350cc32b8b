package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.ProgramPrinter;
import org.urnbench.internal.core.RandomPrograms;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.RandomModels;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;
import org.urnbench.random.PythonRandom;

/** Random core programs and random models, compiled, against the interpreter. */
class CompiledProgramsTest {
    private static final Limits LIMITS = new Limits(60, Histogram.COARSE);

    @Property(tries = 150, seed = "11")
    void replayEqualsTheInterpreter(@ForAll long seed) {
        assertReplays(program(seed), LIMITS, 200);
    }

    @Property(tries = 50, seed = "12")
    void replayOfAModelEqualsTheInterpreter(@ForAll long seed) {
        Optional<Model> model = RandomModels.larger(seed, 1 + Math.floorMod(seed, 4));
        Assume.that(model.isPresent());
        assertReplays(Models.facts(model.get()), new Limits(2000, Histogram.COARSE), 100);
    }

    /** The tallies or the fault, and where the generator is left. */
    static void assertReplays(Facts facts, Limits limits, long trials) {
        Kernel compiled = CompiledKernel.plan(facts, limits, Engine.REPLAY, "a test asks")
                .kernels()
                .get();
        assertThat(outcome(compiled, trials))
                .as(() -> ProgramPrinter.print(facts.program()))
                .isEqualTo(outcome(new Interpreter(facts.lowered(), limits), trials));
    }

    static String outcome(Kernel kernel, long trials) {
        StringBuilder text = new StringBuilder();
        for (RandomGenerator random : List.of(new SplittableRandom(1), new PythonRandom(2))) {
            try {
                for (long block : new long[] {1, trials, 3}) {
                    text.append(Tallies.describe(kernel.run(() -> random, block)));
                }
                text.append(random.nextLong());
            } catch (BadInput fault) {
                text.append(fault.getMessage());
            }
        }
        return text.toString();
    }

    /** Trial by trial, since many of these programs fault now and then. */
    @Property(tries = 80, seed = "13")
    void fastAgreesWithTheInterpreter(@ForAll long seed) {
        Facts facts = program(seed);
        Map<String, Long> compiled = outcomes(
                CompiledKernel.plan(facts, LIMITS, Engine.FAST, "a test asks")
                        .kernels()
                        .get(),
                1,
                1000);
        Map<String, Long> plain = outcomes(new Interpreter(facts.lowered(), LIMITS), 2, 1000);
        for (String outcome : Stream.concat(compiled.keySet().stream(), plain.keySet().stream())
                .toList()) {
            long ours = compiled.getOrDefault(outcome, 0L);
            assertThat(Tallies.errors(ours, ours + plain.getOrDefault(outcome, 0L), 0.5))
                    .as(() -> outcome + " of\n" + ProgramPrinter.print(facts.program()))
                    .isLessThan(5);
        }
    }

    /** Most random programs end alike in every trial, so an odd seed looks for one that does not. */
    private static Facts program(long seed) {
        return LongStream.iterate(seed, next -> next + 1)
                .mapToObj(next -> Facts.of(RandomPrograms.of(next)))
                .filter(each -> seed % 2 == 0 || varies(each))
                .findFirst()
                .orElseThrow();
    }

    private static boolean varies(Facts facts) {
        return outcomes(new Interpreter(facts.lowered(), LIMITS), 3, 20).values().stream()
                .anyMatch(count -> count < 20);
    }

    private static Map<String, Long> outcomes(Kernel kernel, long seed, int trials) {
        SplittableRandom random = new SplittableRandom(seed);
        Map<String, Long> counts = new HashMap<>();
        for (int trial = 0; trial < trials; trial++) {
            try {
                Tally tally = kernel.run(() -> random, 1);
                for (int i = 0; i < tally.questionCount(); i++) {
                    counts.merge(
                            i + ": " + tally.question(i).accepted() + " "
                                    + tally.question(i).total(),
                            1L,
                            Long::sum);
                }
            } catch (BadInput fault) {
                counts.merge(fault.getMessage(), 1L, Long::sum);
            }
        }
        return counts;
    }
}
