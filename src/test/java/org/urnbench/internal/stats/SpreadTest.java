package org.urnbench.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.QuestionTally;

class SpreadTest {
    private static final Estimator ESTIMATOR = new Estimator(0.95, IntervalMethod.WILSON);

    @ParameterizedTest
    @CsvFileSource(resources = "scipy-quantiles.csv", numLinesToSkip = 1)
    void quantilesMatchScipy(int n, double share, double level, double value, Double low, Double high) {
        QuestionTally tally = new QuestionTally(Histogram.FINE);
        LongStream.rangeClosed(1, n).forEach(tally::add);
        assertThat(new Quantiles(tally, new Estimator(level, IntervalMethod.WILSON)).at(share, null))
                .isEqualTo(new SampleFigure(
                        value,
                        new Interval(
                                low == null ? Double.NEGATIVE_INFINITY : low,
                                high == null ? Double.POSITIVE_INFINITY : high),
                        null));
    }

    /** The variance of a die is 35/12, and half its chance lies on 1, 2 and 3. */
    @Test
    void theExactLawGivesExactFigures() {
        Spread spread = Spread.of(Tallies.of("1:5 4:3 6:9"), ESTIMATOR, 3.5, Tallies.die(6));
        assertThat(spread.deviation().exact()).isCloseTo(Math.sqrt(35.0 / 12), within(1e-14));
        assertThat(spread.quantiles())
                .extracting(SampleFigure::exact)
                .containsExactly(1.0, 1.0, 2.0, 3.0, 5.0, 6.0, 6.0);
    }

    @Test
    void aLawThatIsCutShortGivesOnlyWhatItReaches() {
        Spread spread = Spread.of(Tallies.of("1:5 4:3"), ESTIMATOR, 6.0, Tallies.geometric(1 / 6.0, 4));
        assertThat(spread.deviation().exact()).isNull();
        assertThat(spread.quantiles())
                .extracting(SampleFigure::exact)
                .containsExactly(1.0, 1.0, 2.0, 4.0, null, null, null);
    }

    /** One standard error of 2,000 runs is 0.005. */
    @Test
    void intervalsHoldTheirLevel() {
        for (SpreadCoverage.Law law : List.of(SpreadCoverage.UNIFORM, SpreadCoverage.EXPONENTIAL)) {
            assertThat(DoubleStream.of(SpreadCoverage.covered(law, 2000, 2000)))
                    .as(law.name())
                    .allMatch(share -> share > 0.93 && share < 0.98);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "scipy-two-samples.csv", numLinesToSkip = 1)
    void twoSampleTestsMatchScipy(String a, String b, double ofMeans, double ofDistributions) {
        assertThat(TwoSamples.means(Tallies.of(a), Tallies.of(b))).isCloseTo(ofMeans, within(1e-3 * ofMeans + 1e-300));
        assertThat(TwoSamples.distributions(Tallies.of(a), Tallies.of(b)))
                .isCloseTo(ofDistributions, within(1e-9 * ofDistributions + 1e-300));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "scipy-fork-speeds.csv", numLinesToSkip = 1)
    void aSpeedsIntervalRestsOnItsForks(String forks, double level, double low, double high) {
        double[] means = Arrays.stream(forks.split(" ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        ForkSpeeds other = ForkSpeeds.of(means, 0.999);
        for (Interval interval : List.of(
                ForkSpeeds.of(means, level).interval(),
                ForkSpeeds.atLevel(other.mean(), other.interval(), means.length, 0.999, level))) {
            assertThat(interval.low()).isCloseTo(low, within(1e-9 * high));
            assertThat(interval.high()).isCloseTo(high, within(1e-9 * high));
        }
    }
}
