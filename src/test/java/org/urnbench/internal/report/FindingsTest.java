package org.urnbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.urnbench.internal.results.Samples.FAST;
import static org.urnbench.internal.results.Samples.REPLAY;
import static org.urnbench.internal.results.Samples.URN;
import static org.urnbench.internal.results.Samples.speed;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.results.VerdictRow;
import org.urnbench.internal.stats.Verdict;

class FindingsTest {
    private static final Subject DECK = new Subject("deck", "", Map.of());

    private static String finding(ThroughputRow... rows) {
        return Findings.speed(Race.in(List.of(rows)), List.of());
    }

    @Test
    void overlappingSpeedsHaveNoWinner() {
        assertThat(finding(speed(URN, FAST, 105, 10), speed(URN, REPLAY, 100, 0)))
                .isEqualTo(
                        "No clear difference between splittable/fast and python/replay (ratio 1.05, 95% interval 0.95 to 1.15).");
    }

    @Test
    void aWinnerEverywhereIsNamedWithItsLeads() {
        assertThat(finding(
                        speed(URN, FAST, 300, 1),
                        speed(URN, REPLAY, 100, 1),
                        speed(DECK, FAST, 200, 1),
                        speed(DECK, REPLAY, 100, 1)))
                .isEqualTo(
                        "splittable/fast is fastest on both models, by a factor of 2.00 to 3.00 over the next back-end.");
    }

    @Test
    void aDrawIsNotCountedAsAWin() {
        assertThat(finding(
                        speed(URN, FAST, 300, 1),
                        speed(URN, REPLAY, 100, 1),
                        speed(DECK, FAST, 101, 9),
                        speed(DECK, REPLAY, 100, 9)))
                .contains("fastest on 1 of 2 models", "On 1 model there is no clear difference");
    }

    @Test
    void aNoisyThirdDoesNotHideWhoIsClearlyBehind() {
        Backend noisy = new Backend("random", "fast");
        assertThat(finding(speed(URN, FAST, 300, 1), speed(URN, REPLAY, 200, 1), speed(URN, noisy, 100, 250)))
                .startsWith("No clear difference between splittable/fast and random/fast");
    }

    @Test
    void aBiasedWinnerIsNotRecommended() {
        assertThat(Findings.speed(
                        Race.in(List.of(speed(URN, FAST, 300, 1), speed(URN, REPLAY, 100, 1))),
                        List.of(new VerdictRow(FAST, 1, 0.0, Verdict.BIASED, ""))))
                .endsWith("do not pick it.");
    }

    @Test
    void everyBackendsVerdictIsTold() {
        assertThat(Findings.agreement(List.of(
                        new VerdictRow(FAST, 1, 0.5, Verdict.CONSISTENT, ""),
                        new VerdictRow(REPLAY, 0, null, Verdict.UNTESTED, ""))))
                .containsExactly(
                        "splittable/fast is consistent with the exact answers.",
                        "python/replay is untested: there was no exact answer, or too few trials for a sound test.");
    }
}
