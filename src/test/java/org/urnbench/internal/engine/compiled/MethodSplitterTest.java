package org.urnbench.internal.engine.compiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.RandomPrograms;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.LargeModels;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Tallies;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.LoopClass;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;

class MethodSplitterTest {
    private static Code code(Facts facts) {
        return CompiledKernel.write(new LoopCost(facts, Engine.FAST), Limits.DEFAULT);
    }

    static List<String> large() {
        return LargeModels.PAST_THE_JIT;
    }

    @ParameterizedTest
    @MethodSource("large")
    void noMethodIsTooLongForTheJit(String name) {
        assertThat(LoopClass.of(code(Models.facts(LargeModels.named(name)))).longestMethod())
                .isBetween(500, 8000);
    }

    /** The chance that two d1000000 pass 1,000,000 is a hair over a half. */
    @Test
    void aBatchPastTheLimitOfOneMethodStillRuns() {
        Facts facts = Models.facts(LargeModels.named("chances-2600"));
        assertThatThrownBy(() -> new LoopClass(code(facts), Integer.MAX_VALUE)).isInstanceOf(Declined.class);

        Tally tally = Tallies.runFast(CompiledKernel.plan(facts, Limits.DEFAULT, Engine.FAST, "a test asks"), 1, 1000);

        assertThat(Tallies.errors(tally.question(1999).total().longValue(), 1000, 0.5))
                .isLessThan(4);
    }

    @ParameterizedTest
    @MethodSource("org.urnbench.internal.engine.compiled.CompiledFormsTest#forms")
    void cuttingAnyFormChangesNothing(List<String> markAndYaml) {
        assertCuttingChangesNothing(Models.facts(Models.parse(markAndYaml.get(1))), 10_000);
    }

    @Property(tries = 40, seed = "9")
    void cuttingARandomProgramChangesNothing(@ForAll long seed) {
        assertCuttingChangesNothing(Facts.of(RandomPrograms.of(seed)), 60);
    }

    private static void assertCuttingChangesNothing(Facts facts, long maxDraws) {
        Code code = code(facts);
        Limits limits = new Limits(maxDraws, Histogram.COARSE);
        IntFunction<String> outcome = longest -> CompiledProgramsTest.outcome(
                new CompiledKernel(
                        new LoopCost(facts, Engine.FAST).facts, limits, new LoopClass(code, longest).newLoop()),
                50);

        assertThat(outcome.apply(400)).isEqualTo(outcome.apply(Integer.MAX_VALUE));
    }
}
