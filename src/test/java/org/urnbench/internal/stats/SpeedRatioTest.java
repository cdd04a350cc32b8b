package org.urnbench.internal.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SpeedRatioTest {
    /** Fieller's definition: at each bound r, top - r bottom is just as large as its own half-width. */
    @Property(seed = "4", tries = 200)
    void theBoundsSolveFiellersEquation(
            @ForAll @IntRange(min = 1, max = 299) int a, @ForAll @IntRange(min = 1, max = 99) int b) {
        Interval interval = SpeedRatio.of(300, new Interval(300 - a, 300 + a), 100, new Interval(100 - b, 100 + b))
                .interval();
        assertThat(interval.contains(3)).isTrue();
        for (double r : new double[] {interval.low(), interval.high()}) {
            assertThat(Math.abs(300 - r * 100)).isCloseTo(Math.hypot(a, r * b), within(1e-6));
        }
    }

    @Test
    void aDivisorThatMayBeZeroLeavesNoUpperBound() {
        SpeedRatio ratio = SpeedRatio.of(1000, new Interval(990, 1010), 10, new Interval(0, 25));
        assertThat(ratio.interval().high()).isInfinite();
        assertThat(ratio.interval().low()).isCloseTo(1000.0 / 25, within(0.1));
        assertThat(ratio.isClear()).isTrue();
    }

    @Test
    void closeOrUnmeasuredSpeedsShowNoClearDifference() {
        assertThat(SpeedRatio.of(105, new Interval(100, 110), 100, new Interval(95, 105))
                        .isClear())
                .isFalse();
        assertThat(SpeedRatio.of(500, null, 100, new Interval(95, 105)).isClear())
                .isFalse();
    }
}
