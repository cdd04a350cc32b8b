package org.urnbench.internal.tally;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.engine.Tallies;

class TallyTest {
    private static long[] values(long seed, int count) {
        SplittableRandom random = new SplittableRandom(seed);
        int bits = 1 + random.nextInt(random.nextBoolean() ? 64 : 8);
        long centre = random.nextLong() >> random.nextInt(64);
        long[] values = random.longs(count)
                .map(value -> centre + (value >> (64 - bits)))
                .toArray();
        // Strays that the first batch gives no hint of.
        for (int strays = random.nextInt(3) * 300; strays > 0; strays--) {
            values[random.nextInt(ValueCounter.BATCH, count)] += random.nextInt(-3000, 3000);
        }
        return values;
    }

    @Property(tries = 150, seed = "4")
    void sumsAreExactAndTheHistogramIgnoresOrderAndBatching(@ForAll long seed) {
        long[] values = values(seed, 9 * ValueCounter.BATCH);
        Tally oneByOne = new Tally(1, Histogram.COARSE);
        BigInteger total = BigInteger.ZERO;
        BigInteger squares = BigInteger.ZERO;
        for (long value : values) {
            oneByOne.question(0).add(value);
            total = total.add(BigInteger.valueOf(value));
            squares = squares.add(BigInteger.valueOf(value).pow(2));
        }
        assertThat(oneByOne.question(0).total()).isEqualTo(total);
        assertThat(oneByOne.question(0).sumOfSquares()).isEqualTo(squares);

        Tally merged = new Tally(1, Histogram.COARSE);
        ValueCounter counter = new ValueCounter();
        for (int[] batches : new int[][] {{8, 9}, {0, 7}, {7, 8}}) {
            Tally part = new Tally(1, Histogram.COARSE);
            counter.open(part.question(0));
            for (int batch = batches[0]; batch < batches[1]; batch++) {
                int from = batch * ValueCounter.BATCH;
                counter.add(Arrays.copyOfRange(values, from, from + ValueCounter.BATCH), ValueCounter.BATCH);
            }
            counter.flush();
            merged.merge(part);
        }
        assertThat(Tallies.describe(merged)).isEqualTo(Tallies.describe(oneByOne));
    }

    @Test
    void binsWidenOnlyAsFarAsTheLimitNeeds() {
        Histogram histogram = new Histogram(2);
        histogram.add(-1, 3);
        histogram.add(5, 1);
        assertThat(histogram.bins()).containsExactly(new Histogram.Bin(-1, -1, 3), new Histogram.Bin(5, 5, 1));
        histogram.add(6, 1);
        assertThat(histogram.bins()).containsExactly(new Histogram.Bin(-4, -1, 3), new Histogram.Bin(4, 7, 2));
    }
}
