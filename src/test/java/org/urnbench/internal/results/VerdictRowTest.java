package org.urnbench.internal.results;

import static org.assertj.core.api.Assertions.assertThat;
import static org.urnbench.internal.results.Samples.FAST;
import static org.urnbench.internal.results.Samples.REPLAY;
import static org.urnbench.internal.results.Samples.URN;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.Chances;
import org.urnbench.internal.stats.Tallies;
import org.urnbench.internal.stats.Verdict;

class VerdictRowTest {
    private static List<Verdict> verdicts(QuestionResult... results) {
        return VerdictRow.judge(List.of(results)).stream()
                .map(VerdictRow::verdict)
                .toList();
    }

    @Test
    void eachBackendIsJudgedOnItsOwnResults() {
        assertThat(verdicts(Samples.quarter(URN, FAST, 2535), Samples.quarter(URN, REPLAY, 2800)))
                .containsExactly(Verdict.CONSISTENT, Verdict.BIASED);
    }

    /** 2,660 lies 3.7 standard errors out, so p is about 0.0002: too small for one test, but not for one of twenty. */
    @Test
    void theCorrectionCountsTheTestsOfAllBackends() {
        QuestionResult unlucky = Samples.quarter(URN, FAST, 2660);
        assertThat(verdicts(unlucky)).containsExactly(Verdict.BIASED);
        List<QuestionResult> run = new ArrayList<>(Collections.nCopies(19, Samples.quarter(URN, REPLAY, 2500)));
        run.add(unlucky);
        assertThat(VerdictRow.judge(run)).extracting(VerdictRow::verdict).containsOnly(Verdict.CONSISTENT);
        assertThat(VerdictRow.judge(run)).extracting(VerdictRow::tests).containsExactly(19, 1);
    }

    @Test
    void withoutAnExactAnswerNothingIsTested() {
        assertThat(VerdictRow.judge(List.of(Samples.probability(Samples.run(URN, FAST, 10), "q", 5, 10, null))))
                .containsExactly(new VerdictRow(FAST, 0, null, Verdict.UNTESTED, ""));
    }

    @Test
    void aJackpotThatNeverCameUpCondemnsNobody() {
        Chances law = new Chances(new long[] {0, 1}, new double[] {0.5, 0.5 - 1e-9});
        QuestionResult known = Samples.mean(URN, "win", Tallies.of("0:5010 1:4990"), new BigFraction(3, 2), law);
        assertThat(known.row().pValue()).isLessThan(1e-100);
        assertThat(verdicts(known)).containsExactly(Verdict.CONSISTENT);
        assertThat(verdicts(Samples.mean(URN, "win", Tallies.of("0:5010 1:4990"), new BigFraction(3, 2), null)))
                .containsExactly(Verdict.UNTESTED);
    }

    @Test
    void aFewLuckyTrialsCondemnNobody() {
        QuestionResult lucky = Samples.mean(URN, "face", Tallies.of("5:1 6:5"), new BigFraction(7, 2), Tallies.die(6));
        assertThat(lucky.row().pValue()).isLessThan(Verdict.FALSE_ALARM_RATE);
        assertThat(verdicts(lucky)).containsExactly(Verdict.UNTESTED);
    }

    @Test
    void aRightMeanDoesNotHideAWrongDistribution() {
        QuestionResult loaded = Samples.mean(
                URN,
                "face",
                Tallies.of("1:1200 2:900 3:900 4:900 5:900 6:1200"),
                new BigFraction(7, 2),
                Tallies.die(6));
        assertThat(loaded.row().pValue()).isEqualTo(1);
        assertThat(verdicts(loaded)).containsExactly(Verdict.BIASED);
        assertThat(VerdictRow.judge(List.of(loaded)).get(0).worstTest()).isEqualTo("urn, face: distribution");
    }
}
