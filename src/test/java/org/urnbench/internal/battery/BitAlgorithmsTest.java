package org.urnbench.internal.battery;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Each word-parallel algorithm against its plain definition. */
class BitAlgorithmsTest {
    @Property(tries = 200, seed = "1")
    void jumpsAreThoseOfTheTextbookAlgorithm(@ForAll long seed, @ForAll @IntRange(max = 7) int thinning) {
        long[] sequence = sparseWords(seed, 6, thinning);
        BitSet bits = BitSet.valueOf(sequence);
        BigInteger register = BigInteger.ONE;
        BigInteger before = BigInteger.ONE;
        int length = 0;
        int lastJump = -1;
        int jumps = 0;
        for (int n = 0; n < 64 * sequence.length; n++) {
            boolean wrong = false;
            for (int tap = 0; tap <= length; tap++) {
                wrong ^= register.testBit(tap) && bits.get(n - tap);
            }
            BigInteger mended = wrong ? register.xor(before.shiftLeft(n - lastJump)) : register;
            if (wrong && 2 * length <= n) {
                before = register;
                length = n + 1 - length;
                lastJump = n;
                jumps++;
            }
            register = mended;
        }
        assertThat(LinearComplexity.jumps(sequence)).isEqualTo(jumps);
    }

    @Property(tries = 100, seed = "2")
    void aRankIsTheLogarithmOfTheSpan(@ForAll long seed, @ForAll @IntRange(max = 7) int thinning) {
        long[][] rows = new long[8][];
        Set<BitSet> span = new HashSet<>(Set.of(new BitSet()));
        for (int row = 0; row < rows.length; row++) {
            rows[row] = sparseWords(seed + row % 7, 2, thinning);
            for (BitSet member : Set.copyOf(span)) {
                BitSet sum = BitSet.valueOf(rows[row]);
                sum.xor(member);
                span.add(sum);
            }
        }
        assertThat(1 << MatrixRank.rank(rows)).isEqualTo(span.size());
    }

    @Property(tries = 20, seed = "3")
    void columnsAndCountsHoldEachBitOfEachWord(@ForAll long seed, @ForAll @IntRange(max = 2) int thinning) {
        long[] words = Arrays.stream(sparseWords(seed, 640, thinning))
                .map(word -> ~word)
                .toArray();
        long[][] columns = BitColumns.of(words, 0, words.length);
        long[] ones = new long[64];
        for (int bit = 0; bit < 64; bit++) {
            BitSet column = new BitSet();
            for (int i = 0; i < words.length; i++) {
                column.set(i, ((words[i] >>> bit) & 1) == 1);
            }
            assertThat(BitSet.valueOf(columns[bit])).isEqualTo(column);
            ones[bit] = column.cardinality();
        }
        BitFrequency frequency = new BitFrequency();
        frequency.add(words);
        assertThat(frequency.score()).isEqualTo(Score.fairCoins(ones, words.length));
    }

    @Property(tries = 100, seed = "4")
    void repeatsAreAllButTheDistinctValues(@ForAll long seed, @ForAll @IntRange(max = 2000) int size) {
        long[] values = new SplittableRandom(seed).longs(size, 0, 1000).toArray();
        long distinct = Arrays.stream(values).distinct().count();
        assertThat(Coincidences.repeats(values)).isEqualTo(size - distinct);
    }

    private static long[] sparseWords(long seed, int count, int thinning) {
        SplittableRandom random = new SplittableRandom(seed);
        long[] words = new long[count];
        Arrays.setAll(words, i -> random.longs(thinning + 1).reduce(-1, (a, b) -> a & b));
        return words;
    }
}
