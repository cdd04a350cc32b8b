package org.urnbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.urnbench.internal.results.Samples.FAST;
import static org.urnbench.internal.results.Samples.REPLAY;
import static org.urnbench.internal.results.Samples.URN;
import static org.urnbench.internal.results.Samples.quarter;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.results.ExactRow;
import org.urnbench.internal.results.Kind;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.Samples;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.stats.Tallies;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

/** The intervals here are SciPy's, rounded. */
class TerminalTest {
    private static Subject deck(long lands) {
        return new Subject("deck", "", Map.of("lands", BigDecimal.valueOf(lands)));
    }

    @Test
    void aRunShowsAllThatItsEstimateRestsOn() {
        assertThat(Terminal.run(List.of(quarter(URN, REPLAY, 2535)))).isEqualTo("""
                urn: Two red balls
                10,000 trials, seed 42, generator python, engine replay

                  question  estimate  95% interval (Wilson)  exact
                  answer      0.2535  0.2451 to 0.2621       0.25 (1/4)
                """);
    }

    @Test
    void rareAndConditionalQuestionsSayHowRareAndHowManyTrialsCounted() {
        RunFacts run = Samples.run(URN, FAST, 1_000_000);
        assertThat(Terminal.run(List.of(
                        Samples.probability(run, "never", 0, 1_000_000, null),
                        Samples.probability(run, "seldom", 200, 50_000, null))))
                .endsWith("""
                  question  estimate  95% interval (Wilson)   accepted
                  never            0  0 to 3.8e-6            1,000,000  never seen: at most 1 in 260,000
                  seldom     0.00400  0.00348 to 0.00459        50,000  about 1 in 250
                """);
    }

    @Test
    void aRoundedExactAnswerDoesNotPassForAShorterOne() {
        assertThat(Cells.decimal(new BigDecimal("0.3125000003"), 6)).isEqualTo("0.312500");
        assertThat(Cells.decimal(new BigDecimal("0.31250"), 6)).isEqualTo("0.3125");
    }

    @Test
    void aSweepIsOneTable() {
        assertThat(Terminal.run(List.of(quarter(deck(9), FAST, 2535), quarter(deck(10), FAST, 2535))))
                .isEqualTo("""
                deck
                10,000 trials per point, seed 42, generator splittable, engine fast

                  lands  estimate  95% interval (Wilson)  exact
                      9    0.2535  0.2451 to 0.2621       0.25 (1/4)
                     10    0.2535  0.2451 to 0.2621       0.25 (1/4)
                """);
    }

    @Test
    void aNumericQuestionGetsAHistogramWithQuantiles() {
        assertThat(Terminal.run(List.of(Samples.mean(
                        URN, "face", Tallies.of("1:250 2:500 3:250"), new BigFraction(2), Tallies.die(3)))))
                .contains("""
                  face  share  exact  at least
                     1  25.0%  33.3%    100.0%  ################
                     2  50.0%  33.3%     75.0%  ################################
                     3  25.0%  33.3%     25.0%  ################

                  face                sampled  95% interval       exact
                  standard deviation    0.707  0.686 to 0.731  0.816497
                  1% quantile               1  1 to 1                 1
                """);
    }

    @Test
    void aCoarseHistogramWidensTheIntervalOfAQuantileToItsBins() {
        QuestionTally tally = new Tally(1, 64).question(0);
        for (int value = 0; value < 6400; value++) {
            tally.add(value);
        }
        assertThat(Terminal.run(List.of(Samples.mean(URN, "wide", tally, null, null))))
                .containsPattern("median +3,199 +3,072 to 3,327");
    }

    @Test
    void anInterruptedRunIsMarked() {
        RunFacts run = new RunFacts(URN, FAST, "1", BigInteger.ONE, 0, 1, 0.1, "interrupted", "", true);
        assertThat(Terminal.run(List.of(Samples.probability(run, "q", 0, 0, null))))
                .contains("PARTIAL", "none  none");
    }

    @Test
    void exactAnswersComeAsDecimalsFractionsAndOdds() {
        assertThat(Terminal.exact(List.of(
                        new ExactRow(URN, "jackpot", Kind.PROBABILITY, new BigFraction(1, 292_201_338)),
                        new ExactRow(
                                URN, "nearly", Kind.PROBABILITY, new BigFraction(999_999_999_999L, 1_000_000_000_000L)),
                        new ExactRow(URN, "wait", Kind.MEAN, new BigFraction(46_656)))))
                .contains("3.422297813e-9", "1/292201338", "1 in 292,201,338", "0.999999999999 ", "46,656", " 46656\n");
    }

    /** The mean is 2^53 + 1 = 9007199254740993, which no double holds. */
    @Test
    void aNumberPastADoublesDigitsShowsOnlyTrueOnes() {
        BigFraction odd = new BigFraction(9_007_199_254_740_993L);
        assertThat(Terminal.exact(List.of(
                        new ExactRow(URN, "odd", Kind.MEAN, odd),
                        new ExactRow(URN, "long", Kind.MEAN, new BigFraction(-1_234_567_891_234_567_891L)),
                        new ExactRow(URN, "held", Kind.MEAN, new BigFraction(8_999_999_999_999_999L)))))
                .contains(" 9.00719925474099e15 ", " -1.234567891e18 ", " 8,999,999,999,999,999 ");
        assertThat(meanOf("9007199254740993:100", odd))
                .contains(" 9.00719925474099e15  none ", " 9.00719925474099e15 (9007199254740993)");
        assertThat(meanOf("9007199254740992:50 9007199254740994:50", odd))
                .contains(" 9.00719925474099e15  9.00719925474099e15 to 9.00719925474100e15 ");
    }

    /** The half-width is t(99) = 1.9842 times 5e17 / sqrt(99), or 9.97e16. */
    @Test
    void aVastEstimateEndsAtTheSecondDigitOfItsHalfWidth() {
        assertThat(meanOf("0:50 1000000000000000002:50", new BigFraction(500_000_000_000_000_001L)))
                .contains(" 5.00e17  4.00e17 to 6.00e17 ");
    }

    /** Doubles near 10^14 lie 1/64 apart, so the nearest to this mean ends in .672. */
    @Test
    void decimalsThatADoubleLacksAreLeftOut() {
        assertThat(meanOf("100000000000000:100000 100000000000001:200000", new BigFraction(300_000_000_000_002L, 3L)))
                .contains(" 100,000,000,000,001  100,000,000,000,000 to 100,000,000,000,001 ");
    }

    private static String meanOf(String counts, BigFraction exact) {
        return Terminal.run(List.of(Samples.mean(URN, "q", Tallies.of(counts), exact, null)));
    }

    @Test
    void aComparisonShowsSpeedsTheirRatioAndTheVerdicts() {
        String text = Terminal.compare(Samples.ofCompare(
                List.of(quarter(URN, REPLAY, 2800), quarter(URN, FAST, 2535)),
                List.of(Samples.speed(URN, REPLAY, 5e7, 0), Samples.speed(URN, FAST, 2e9, 2e8))));
        assertThat(text)
                .containsPattern("python/replay +0.2800 .* 50.0 million \\+/- 0% +40.0x slower \\(36.0 to 44.0\\)\n");
        assertThat(text)
                .containsPattern("splittable/fast +0.2535 +0.2451 to 0.2621 +2.00 billion \\+/- 10% +fastest\n");
        assertThat(text)
                .contains(
                        "splittable/fast is fastest, 40.0 times as fast as python/replay (95% interval 36.0 to 44.0).",
                        "python/replay is biased", "not the");
    }

    @Test
    void aSweepWarnsOncePerCause() {
        List<QuestionResult> sweep = List.of(
                Samples.mean(deck(1), "n", Tallies.of("1:5 2:5"), null, null),
                Samples.mean(deck(2), "n", Tallies.of("1:5 2:5"), null, null));
        assertThat(Terminal.warnings(QuestionResult.rows(sweep)))
                .singleElement()
                .asString()
                .startsWith("deck (lands=1) and 1 more point, n: ")
                .contains("1,000", "--trials");
    }

    @Test
    void noControlCharacterOfAUsersTextGetsThrough() {
        String text = "a\u001b[2J\u009b\u0007\r\u202eb";
        Subject subject = new Subject(text, text, Map.of(text, BigDecimal.valueOf(1L)));
        List<QuestionResult> run = List.of(Samples.mean(subject, text, Tallies.of("1:5 2:5"), null, null));
        assertThat(List.of(
                        Terminal.run(run),
                        Terminal.exact(List.of(new ExactRow(subject, text, Kind.MEAN, BigFraction.ONE))),
                        Terminal.compare(Samples.filledWith(text)),
                        Terminal.warnings(QuestionResult.rows(run)).get(0)))
                .allSatisfy(shown -> assertThat(shown).contains("a\\u001b[2J").matches("[ -~\n]*"));
    }
}
