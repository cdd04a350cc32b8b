package org.urnbench.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.stats.CoverageTables.Outcome;

class CoverageTest {
    private static final Estimator WILSON = new Estimator(0.95, IntervalMethod.WILSON);
    private static final Estimator CLOPPER_PEARSON = new Estimator(0.95, IntervalMethod.CLOPPER_PEARSON);

    @Property(seed = "1", tries = 150)
    void clopperPearsonNeverCoversLessThanItsLevel(
            @ForAll @IntRange(min = 1, max = 100_000) int n, @ForAll @IntRange(min = 1, max = 600) int rarity) {
        assertThat(CoverageTables.coverage(CLOPPER_PEARSON, n, Math.pow(10, -rarity / 100.0)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void wilsonCoversItsLevelOnAverage() {
        double average = IntStream.range(1, 1000)
                .mapToDouble(i -> CoverageTables.coverage(WILSON, 100, i / 1000.0))
                .average()
                .orElseThrow();
        assertThat(average).isCloseTo(0.95, within(0.003));
    }

    /** Brown, Cai and DasGupta (2001) give 0.838 at p = 0.1765 / n. */
    @Test
    void wilsonHasItsKnownDipAtAFractionOfAnExpectedHit() {
        assertThat(CoverageTables.coverage(WILSON, 1_000_000, 0.1765e-6)).isCloseTo(0.838, within(0.001));
        assertThat(CoverageTables.coverage(WILSON, 1_000_000, 0.1766e-6)).isGreaterThan(0.98);
    }

    @ParameterizedTest
    @CsvSource({"10, 0.90", "100, 0.94", "1000, 0.95"})
    void aWaitingTimeNeedsAThousandTrials(int n, double coverage) {
        Outcome outcome = CoverageTables.simulated(CoverageTables::waitForSix, 6, n, 4000);
        assertThat(outcome.covered()).isCloseTo(coverage, within(0.015));
        assertThat(outcome.warned()).isCloseTo(n < 1000 ? 1 : 0, within(0.01));
    }

    @ParameterizedTest
    @CsvSource({"0.1, 0.09", "1, 0.63", "3, 0.80"})
    void aRarePayoffCoversBadlyAndAlwaysWarns(double hits, double coverage) {
        Outcome outcome = CoverageTables.rarePayoff(hits, 1_000_000);
        assertThat(outcome.covered()).isCloseTo(coverage, within(0.01));
        assertThat(outcome.warned()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aHeavyTailSeldomMissesWithoutAWarning() {
        Outcome outcome = CoverageTables.simulated(CoverageTables::petersburg, 13, 1000, 1000);
        assertThat(outcome.covered()).isLessThan(0.85);
        assertThat(outcome.missedSilently()).isLessThan(0.05);
    }

    @Test
    void theManualShowsTodaysCoverage() throws IOException {
        assertThat(Files.readString(Path.of("docs/statistics.md")))
                .contains(
                        CoverageTables.proportions(IntervalMethod.WILSON),
                        CoverageTables.proportions(IntervalMethod.CLOPPER_PEARSON));
    }
}
