package org.urnbench.internal.engine.compiled.hands;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.engine.Tallies;

class ColumnsTest {
    @Property(tries = 200, seed = "1")
    void theWantedColumnsAreThoseOfASort(@ForAll long seed, @ForAll @IntRange(min = 2, max = 70) int count) {
        SplittableRandom random = new SplittableRandom(seed);
        BitSet wanted = new BitSet();
        random.ints(3, 0, count).forEach(wanted::set);
        int[] row = random.ints(count, 0, 50).toArray();
        int[] rising = Arrays.stream(row).sorted().toArray();
        for (Columns.Swap swap : Columns.swapsFor(count, wanted)) {
            int higher = Math.max(row[swap.higher()], row[swap.lower()]);
            row[swap.lower()] = Math.min(row[swap.higher()], row[swap.lower()]);
            row[swap.higher()] = higher;
        }
        wanted.stream().forEach(place -> assertThat(row[place]).isEqualTo(rising[count - 1 - place]));
    }

    /** The fractions are those of the first rows. Long arithmetic tells which are rejected, and what the others give. */
    @Property(tries = 60, seed = "2")
    void digitsAreThoseOfTheWholeProduct(@ForAll long seed, @ForAll @IntRange(min = 2, max = 11_000) int faces) {
        Columns columns = new Columns(new Columns.Recipe(2, faces, 0, null, List.of()));
        columns.draw(new Random(seed), 1024);
        Random same = new Random(seed);
        long[] fractions = LongStream.generate(same::nextLong)
                .limit(1024)
                .flatMap(word -> LongStream.of(word & 0xffffffffL, word >>> 32))
                .toArray();
        long product = (long) faces * faces;
        int spare = 1024;
        for (int row = 0; row < 1024; row++) {
            long fraction = fractions[row];
            while (((fraction * product) & 0xffffffffL) < (1L << 32) % product) {
                fraction = fractions[spare++];
            }
            assertThat((long) columns.column(0)[row] * faces + columns.column(1)[row])
                    .isEqualTo((fraction * product) >>> 32);
        }
    }

    @Test
    void dealingAWholeUrnGivesEachOrderAsOftenAsTheNext() {
        Columns columns = new Columns(new Columns.Recipe(4, 4, -1, null, List.of()));
        SplittableRandom random = new SplittableRandom(3);
        Map<List<Integer>, Long> orders = new HashMap<>();
        for (int batch = 0; batch < 240; batch++) {
            columns.draw(random, 1000);
            for (int row = 0; row < 1000; row++) {
                int at = row;
                orders.merge(
                        IntStream.range(0, 4)
                                .mapToObj(i -> columns.column(i)[at])
                                .toList(),
                        1L,
                        Long::sum);
            }
        }
        assertThat(orders).hasSize(24).allSatisfy((order, count) -> {
            assertThat(order).containsExactlyInAnyOrder(0, 1, 2, 3);
            assertThat(Tallies.errors(count, 240_000, 1.0 / 24)).isLessThan(4);
        });
    }

    /** The highest digit leaves room for 511 places past this urn's end. */
    @Test
    void aPlacePastALargeUrnIsDrawnAgain() {
        Columns columns = new Columns(new Columns.Recipe(1, (1 << 29) + 1, 0, null, List.of()));
        SplittableRandom later = new SplittableRandom(4);
        int[] calls = {0};
        columns.draw(() -> calls[0]++ < 1500 ? -1 : later.nextLong(), 1024);
        assertThat(Arrays.stream(columns.column(0), 0, 1024).max().orElseThrow())
                .isBetween(1 << 28, 1 << 29);
    }
}
