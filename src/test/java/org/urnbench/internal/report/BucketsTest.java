package org.urnbench.internal.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.tally.Histogram.Bin;

class BucketsTest {
    @Property(seed = "7", tries = 300)
    void fewBarsHoldEveryValueOnce(@ForAll @Size(min = 1, max = 80) Set<Long> values) {
        List<Bin> bars = Buckets.of(
                values.stream().sorted().map(value -> new Bin(value, value, 1)).toList(), 20);
        assertThat(bars)
                .hasSizeLessThanOrEqualTo(22)
                .allSatisfy(bar -> assertThat(bar.count())
                        .isEqualTo(values.stream()
                                .filter(value -> bar.first() <= value && value <= bar.last())
                                .count()));
        assertThat(bars.stream().mapToLong(Bin::count).sum()).isEqualTo(values.size());
    }

    @Test
    void evenlySpacedValuesMakeEvenBars() {
        assertThat(Buckets.of(
                        LongStream.range(0, 100)
                                .mapToObj(i -> new Bin(7 * i, 7 * i, 1))
                                .toList(),
                        20))
                .extracting(Bin::count)
                .containsOnly(10L);
    }

    @Test
    void anOutlierDoesNotFlattenTheRest() {
        List<Bin> bins = LongStream.rangeClosed(0, 100)
                .mapToObj(i -> i < 100 ? new Bin(i, i, 1000) : new Bin(1L << 60, 1L << 60, 1))
                .toList();
        assertThat(Buckets.of(bins, 20)).startsWith(new Bin(0, 9, 10_000)).endsWith(new Bin(100, 1L << 60, 1));
    }
}
