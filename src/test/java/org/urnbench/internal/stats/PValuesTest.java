package org.urnbench.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.apache.commons.math3.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

class PValuesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "scipy-binomial.csv", numLinesToSkip = 1)
    void binomialTestsMatchScipy(long k, long n, long numerator, long denominator, double p) {
        assertThat(PValues.binomial(k, n, new BigFraction(numerator, denominator)))
                .isCloseTo(p, within(1e-7 * p));
    }

    @Test
    void aCertaintyIsMetOrRefuted() {
        assertThat(PValues.binomial(0, 50, BigFraction.ZERO)).isEqualTo(1);
        assertThat(PValues.binomial(50, 50, BigFraction.ONE)).isEqualTo(1);
        assertThat(PValues.binomial(1, 50, BigFraction.ZERO)).isZero();
        assertThat(PValues.binomial(49, 50, BigFraction.ONE)).isZero();
    }

    @Test
    void aMeanFarBeyondADoubleIsRefuted() {
        assertThat(PValues.of(Tallies.of("1:5 2:5"), false, KnownAnswer.exact(new BigFraction(10).pow(400))))
                .isZero();
        assertThat(PValues.of(Tallies.of("1:5 2:5"), false, KnownAnswer.exact(new BigFraction(10).pow(200))))
                .isZero();
    }

    @ParameterizedTest
    @CsvFileSource(resources = "scipy-fits.csv", numLinesToSkip = 1)
    void goodnessOfFitMatchesScipy(String sample, double p) {
        assertThat(PValues.goodnessOfFit(Tallies.of(sample), Tallies.die(6))).isCloseTo(p, within(1e-9 * p));
    }

    /** Three cells expect 22 each and hold 32, 12 and 22; with two degrees of freedom, p = exp(-statistic / 2). */
    @Test
    void cellsMergeUntilTheyExpectTwenty() {
        assertThat(PValues.goodnessOfFit(Tallies.of("1:32 4:12 5:10 6:12"), Tallies.die(6)))
                .isCloseTo(Math.exp(-100.0 / 22), within(1e-12));
        assertThat(PValues.goodnessOfFit(Tallies.of("1:39"), Tallies.die(6))).isNull();
    }

    @Test
    void theUnlistedTailHasItsShareOfTheLastCell() {
        assertThat(PValues.goodnessOfFit(Tallies.of("1:500 2:250 3:250"), Tallies.geometric(0.5, 2)))
                .isEqualTo(1);
    }

    @Test
    void aCoarseHistogramIsTestedOnItsOwnBins() {
        assertThat(coarseFit(0)).isGreaterThan(0.01);
        assertThat(coarseFit(20)).isLessThan(1e-6);
    }

    private static double coarseFit(int missingFaces) {
        SplittableRandom random = new SplittableRandom(3);
        QuestionTally tally = new Tally(1, 16).question(0);
        for (int i = 0; i < 100_000; i++) {
            tally.add(1 + random.nextInt(1000 - missingFaces));
        }
        assertThat(tally.histogram().shift()).isPositive();
        return PValues.goodnessOfFit(tally, Tallies.die(1000));
    }

    @Test
    void aTTestHoldsOnlyWithEnoughTrialsForTheSkew() {
        assertThat(PValues.tTestHolds(999, 3.5, Tallies.die(6))).isFalse();
        assertThat(PValues.tTestHolds(1000, 3.5, Tallies.die(6))).isTrue();
        assertThat(PValues.tTestHolds(10_000, 6, Tallies.geometric(1.0 / 6, 100)))
                .isFalse();
        assertThat(PValues.tTestHolds(100_000, 6, Tallies.geometric(1.0 / 6, 100)))
                .isTrue();
    }

    @Test
    void aTTestDoesNotHoldWhenTheMeanLiesInUnlistedValues() {
        assertThat(PValues.tTestHolds(1_000_000, 3.501, Tallies.die(6))).isFalse();
    }
}
