package org.urnbench.internal.battery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The values come from SciPy 1.18, by scripts/fixtures/battery_values.py. */
class ScoreTest {
    @Test
    void theMostExtremeOfSeveralNormalValuesAllowsForTheOthers() {
        assertScore(Score.normal(1, -3.5, 2), -3.5, 0.0013951251794644959);
    }

    @ParameterizedTest
    @CsvSource({
        "0, 2.572209372642415e-56",
        "90, 0.0004158513280617774",
        "128, 0.9882700022514223",
        "220, 1.6131465528514936e-13"
    })
    void aPoissonCountMayBeTooLowOrTooHigh(int count, double p) {
        assertScore(Score.poisson(count, 128), count, p);
    }

    @Test
    void thinCellsArePooledWithTheirNeighbours() {
        Score score = Score.chiSquare(new long[] {5, 40, 80, 72, 3}, new double[] {0.05, 0.2, 0.5, 0.225, 0.025});
        assertScore(score, 17, 0.00020346836901064417);
    }

    @Test
    void countsMayBeTooEven() {
        long[] counts = LongStream.range(0, 40).map(cell -> 98 + cell % 2 * 4).toArray();
        assertScore(Score.chiSquare(counts, OutcomeCounts.evenChances(40)), 1.6, 2.229503520709295e-20);
    }

    private static void assertScore(Score score, double statistic, double p) {
        assertThat(score.statistic()).isCloseTo(statistic, withinPercentage(1e-6));
        assertThat(score.p()).isCloseTo(p, withinPercentage(1e-6));
    }
}
