package org.urnbench.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.exact.Budget;
import org.urnbench.internal.exact.Solver;
import org.urnbench.internal.syntax.ModelFile;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.random.PythonRandom;

class ScriptAgreementTest {
    @Test
    void everyBackEndAgreesWithTheInterpreterOnRandomScripts(@TempDir Path folder) throws Exception {
        ScriptAgreement agreement = new ScriptAgreement(folder);

        agreement.check(Long.getLong("scripts.first", 6), Long.getLong("scripts.count", 12));

        agreement.counts.forEach((what, count) -> System.out.println(count + " " + what));
        agreement.unconfirmed.forEach(fault -> System.out.println("too rare to confirm, " + fault));
        assertThat(agreement.disagreements).isEmpty();
        assertThat(agreement.unconfirmed).hasSizeLessThanOrEqualTo(agreement.counts.get("scripts") / 100);
        assertThat(agreement.counts)
                .containsKeys(
                        "simplified", "replay, table", "replay, loop", "fast, table", "fast, loop", "run by CPython")
                .containsKeys("answers equal to enumeration", "answers near the sample", "with a fault");
    }

    @Test
    void aHandThatCanHoldNothingStillHasItsTraits() {
        Program program = ModelFile.parse(
                        "m", "decks: {d: {rank: 1..3, suit: [S, C]}}\nask: d.only(S).only(C).only(rank < 3).n")
                .program(Map.of(), new ArrayList<>());

        assertThat(new Interpreter(program, Limits.DEFAULT)
                        .run(() -> new PythonRandom(1), 1)
                        .question(0)
                        .total())
                .isZero();
    }

    @Test
    void anUrnTooLargeToListIsRefused() {
        assertThatThrownBy(() -> ModelFile.parse("m", "urns: {u: 1..1000001}\nask: u.max")
                        .program(Map.of(), new ArrayList<>()))
                .hasMessageStartingWith("m:1:11: an urn may list up to 1,000,000 different balls");
    }

    @Test
    void aLargeUrnThatGrowsTooFarIsNamed() {
        Program program = ModelFile.parse("m", "urns: {u: {r: 2000000}}\ntrial: put(u, r, 1000001)\nask: u.r")
                .program(Map.of(), new ArrayList<>());

        assertThatThrownBy(() -> new Interpreter(program, Limits.DEFAULT).run(() -> new PythonRandom(1), 1))
                .hasMessageContaining("urn u grows by more than the limit of 1,000,000 balls");
    }

    @Test
    void theSolverNamesADieWithoutFaces() {
        Program program = ModelFile.parse(
                        "m", "trial: |\n  h = [3, d2]\n  g = 2d3\n  repeat 2: g = 2d(h.sets(3))\nask: g.straight")
                .program(Map.of(), new ArrayList<>());

        assertThatThrownBy(() -> Solver.solve(Facts.of(program), Budget.FULL))
                .hasMessageStartingWith("m:4:")
                .hasMessageContaining("faces");
    }

    /** The totals come from scripts/fixtures/game_replays.py. */
    @ParameterizedTest
    @CsvFileSource(resources = "/game-replays.csv", numLinesToSkip = 1)
    void aGameReplaysAsInPlainPython(String game, long seed, long trials, String question, long accepted, long total) {
        Program program = ModelFile.load(game).program(Map.of(), new ArrayList<>());
        int index = program.questions().stream().map(Question::name).toList().indexOf(question);

        QuestionTally tally = new Interpreter(program, Limits.DEFAULT)
                .run(() -> new PythonRandom(seed), trials)
                .question(index);

        assertThat(tally.accepted()).isEqualTo(accepted);
        assertThat(tally.total()).isEqualTo(total);
    }
}
