package org.urnbench.internal.generators;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.BadInput;

class GeneratorsTest {
    private static final BigInteger SEED = BigInteger.valueOf(42);
    private static final BigInteger WIDE = BigInteger.ONE.shiftLeft(64);

    @Test
    void findsEveryBuiltInByItsId() {
        assertThat(Generators.builtIn())
                .extracting(Generator::id)
                .containsExactly(
                        "python",
                        "splittable",
                        "random",
                        "xoshiro256pp",
                        "l64x128",
                        "weak-fibonacci",
                        "numpy",
                        "numpy-legacy");
        assertThat(Generators.builtIn())
                .allSatisfy(generator ->
                        assertThat(Generators.named(generator.id())).isSameAs(generator));
    }

    @Test
    void replayUsesTheSeedAsItIs() {
        assertThat(Generators.PYTHON.create(SEED).nextDouble()).isEqualTo(0.6394267984578837);
        assertThat(Generators.PYTHON.create(WIDE).nextInt()).isEqualTo((int) 4198958755L);
        assertThat(firstLong("splittable")).isEqualTo(new SplittableRandom(42).nextLong());
        assertThat(firstLong("random")).isEqualTo(new Random(42).nextLong());
        assertThat(firstLong("xoshiro256pp"))
                .isEqualTo(RandomGeneratorFactory.of("Xoshiro256PlusPlus")
                        .create(42)
                        .nextLong());
        assertThat(firstLong("l64x128"))
                .isEqualTo(
                        RandomGeneratorFactory.of("L64X128MixRandom").create(42).nextLong());
    }

    /** The values come from SplitMix64 and SHA-256 computed in Python. */
    @Test
    void blockSeedsNeverChange() {
        assertThat(BlockSeeds.of(SEED, 0)).isEqualTo(6332618229526065668L);
        assertThat(BlockSeeds.of(SEED, 1)).isEqualTo(-816328817471504299L);
        assertThat(BlockSeeds.of(WIDE, 0)).isEqualTo(1271773510858477809L);
        assertThat(Generators.builtIn())
                .allSatisfy(generator -> assertThat(generator.forBlock(SEED, 1).nextLong())
                        .isEqualTo(generator.create(-816328817471504299L).nextLong()));
    }

    @Test
    void onlyPythonTakesSeedsPastSixtyFourBits() {
        BigInteger lowest = BigInteger.valueOf(Long.MIN_VALUE);
        Generators.DEFAULT.checkSeed(lowest);
        for (BigInteger seed : new BigInteger[] {lowest.negate(), lowest.subtract(BigInteger.ONE)}) {
            Generators.PYTHON.checkSeed(seed);
            assertThatThrownBy(() -> Generators.DEFAULT.create(seed))
                    .isInstanceOf(BadInput.class)
                    .hasMessageContaining("64 bits");
            assertThatThrownBy(() -> Generators.DEFAULT.forBlock(seed, 0)).isInstanceOf(BadInput.class);
        }
    }

    @Test
    void anUnknownNameGetsTheChoices() {
        assertThatThrownBy(() -> Generators.named("splitable"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("did you mean 'splittable'?");
        assertThatThrownBy(() -> Generators.named("my.Dice"))
                .hasMessageContainingAll("'my.Dice'", "python, splittable", "CLASSPATH");
    }

    @Test
    void weakFibonacciAddsItsLastTwoWords() {
        RandomGenerator weak = Generators.named("weak-fibonacci").create(42);
        long pair = weak.nextLong();
        assertThat(pair).isEqualTo(3988955323L << 32 | 497946448L);
        assertThat(weak.nextInt()).isEqualTo((int) (3988955323L + 497946448L));
    }

    /** Bounds just past a power of two are those that reject the most. */
    @Property(tries = 300, seed = "3")
    void weakFibonacciEscapesEveryRejectionLoop(@ForAll long seed, @ForAll @LongRange(min = 1, max = 62) long power) {
        RandomGenerator weak = new WeakFibonacci(seed);
        assertThat(weak.nextLong() & 0x1_0000_0001L)
                .as("an odd word, for the full period")
                .isNotZero();
        assertThat(weak.nextInt((1 << 30) + 1)).isBetween(0, 1 << 30);
        assertThat(weak.nextLong((1L << power) + 1)).isBetween(0L, 1L << power);
    }

    @Test
    void onlyTheControlFailsOnSixDifferentDice() {
        int trials = 200_000;
        double p = 5.0 / 324;
        for (Generator generator : Generators.builtIn()) {
            RandomGenerator random = generator.create(SEED);
            int hits = 0;
            for (int trial = 0; trial < trials; trial++) {
                int faces = 0;
                for (int die = 0; die < 6; die++) {
                    faces |= 1 << random.nextInt(6);
                }
                hits += Integer.bitCount(faces) / 6;
            }
            double z = Math.abs(hits - trials * p) / Math.sqrt(trials * p * (1 - p));
            assertThat(z > 4)
                    .as("%s has z = %s", generator, z)
                    .isEqualTo(generator.id().equals("weak-fibonacci"));
        }
    }

    private static long firstLong(String id) {
        return Generators.named(id).create(SEED).nextLong();
    }
}
