package org.urnbench.internal.battery;

import static org.urnbench.internal.battery.Recurrences.LOW_32;
import static org.urnbench.internal.battery.Recurrences.iterate;
import static org.urnbench.internal.battery.Recurrences.lagged;
import static org.urnbench.internal.battery.Recurrences.lcg;
import static org.urnbench.internal.battery.Recurrences.map;
import static org.urnbench.internal.battery.Recurrences.mix;
import static org.urnbench.internal.battery.Recurrences.packed;
import static org.urnbench.internal.battery.Recurrences.xorshift;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.urnbench.internal.generators.Generator;

/**
 * A generator with a known or planted flaw.
 *
 * @param caughtBy one test that must fail it
 */
record Control(String id, String caughtBy, LongFunction<RandomGenerator> constructor) implements Generator {
    static final List<Control> TUNED_ON = List.of(
            new Control("randu", "serial-triples", seed -> lcg(seed, 31, 65539, 0, 31)),
            new Control("minstd", "collisions-1d", seed -> packed(31, Recurrences.mersenneLcg(seed, 31, 16807))),
            new Control("lcg32", "birthdays-2d", seed -> lcg(seed, 32, 69069, 1, 32)),
            new Control("lcg48", "birthdays-16d", seed -> lcg(seed, 48, 0x5deece66dL, 11, 32)),
            new Control("lcg64", "frequency", seed -> lcg(seed, 64, 6364136223846793005L, 1, 64)),
            new Control("lcg64-high-half", "lattice", seed -> lcg(seed, 64, 6364136223846793005L, 1, 32)),
            new Control(
                    "lcg61-prime",
                    "lattice",
                    seed -> packed(32, map(Recurrences.mersenneLcg(seed, 61, 2137866620694229420L), x -> x >>> 29))),
            new Control("lcg128", "differences-decimated", seed -> Recurrences.lcg128(seed, 0xda942042e4dd58b5L)),
            new Control("xorshift32", "collisions-1d", seed -> packed(32, xorshift(seed, 32, 13, 17, 5))),
            new Control("xorshift64", "matrix-rank", seed -> packed(64, xorshift(seed, 64, 13, 7, 17))),
            new Control(
                    "xorshift64-star",
                    "linear-complexity",
                    seed -> packed(64, map(xorshift(seed, 64, 13, 7, 17), x -> x * 2685821657736338717L))),
            new Control(
                    "xorshift128-plus",
                    "linear-complexity-long",
                    seed -> Recurrences.xorshift128Plus(seed, 23, 17, 26)),
            new Control("r250", "lagged-sums", seed -> packed(32, lagged(seed, 32, 250, 103, (a, b) -> a ^ b))),
            new Control("fibonacci-55", "lagged-sums", seed -> packed(32, lagged(seed, 32, 55, 24, Long::sum))),
            new Control("fibonacci-607", "lagged-sums", seed -> packed(64, lagged(seed, 64, 607, 273, Long::sum))),
            new Control(
                    "fibonacci-44497-high-half",
                    "lagged-sums",
                    seed -> packed(32, map(lagged(seed, 64, 44497, 21034, (a, b) -> b - a), x -> x >>> 32))),
            new Control(
                    "subtract-with-borrow",
                    "lagged-sums",
                    seed -> packed(24, Recurrences.subtractWithBorrow(seed, 24, 24, 10))),
            new Control("mwc32", "collisions-2d", seed -> packed(16, Recurrences.multiplyWithCarry(seed, 16, 65184))),
            new Control("mwc1616", "birthdays-3d", Control::twoSmallMultiplyWithCarry),
            new Control("mwc64", "lattice", seed -> packed(32, Recurrences.multiplyWithCarry(seed, 32, 4294957665L))),
            new Control("hashed-counter", "collisions-1d", seed -> packed(32, map(counter(seed), Recurrences::hash32))),
            new Control(
                    "hashed-counter-wide",
                    "overlapping-seeds",
                    seed -> packed(64, map(counter(seed), x -> mix(x & LOW_32)))),
            new Control("period-50-million", "short-period", seed -> restarting(seed, 50_000_000)),
            new Control("leaning-bit", "bit-frequency", seed -> Recurrences.leaning(seed, 21, 10)),
            new Control(
                    "modulo-bias",
                    "next-int-bound",
                    seed -> withBounded(seed, (random, bound) -> Integer.remainderUnsigned(random.nextInt(), bound))),
            new Control(
                    "multiply-bias",
                    "next-int-bound",
                    seed -> withBounded(seed, (random, bound) -> (int) (((random.nextLong() >>> 32) * bound) >>> 32))),
            new Control("even-ints", "next-int", seed -> withInt(seed, random -> random.nextInt() << 1)),
            new Control("float-doubles", "next-double", seed -> withDouble(seed, random -> random.nextFloat())),
            new Control(
                    "32-bit-doubles",
                    "next-double-fine",
                    seed -> withDouble(seed, random -> (random.nextLong() >>> 32) * 0x1p-32)),
            new Control(
                    "seed-is-position",
                    "neighbouring-seeds",
                    seed -> packed(64, map(iterate(seed, x -> x + 1), x -> mix(mix(x))))));

    static List<Control> all() {
        return Stream.concat(TUNED_ON.stream(), LateControls.ALL.stream()).toList();
    }

    @Override
    public String description() {
        return "a control";
    }

    @Override
    public RandomGenerator create(long seed) {
        return constructor.apply(seed);
    }

    @Override
    public String toString() {
        return id;
    }

    private static LongSupplier counter(long seed) {
        return iterate(mix(seed), x -> x + 1);
    }

    private static RandomGenerator restarting(long seed, int period) {
        return new RandomGenerator() {
            private SplittableRandom sound = new SplittableRandom(seed);
            private int drawn;

            @Override
            public long nextLong() {
                if (drawn++ == period) {
                    sound = new SplittableRandom(seed);
                    drawn = 1;
                }
                return sound.nextLong();
            }
        };
    }

    /** Marsaglia's MWC of 1999. */
    private static RandomGenerator twoSmallMultiplyWithCarry(long seed) {
        LongSupplier high = Recurrences.multiplyWithCarry(seed, 16, 36969);
        LongSupplier low = Recurrences.multiplyWithCarry(~seed, 16, 18000);
        return packed(32, () -> (high.getAsLong() << 16) + low.getAsLong());
    }

    /** Sound words, for subclasses that spoil one other method. */
    private static class SoundWords implements RandomGenerator {
        final SplittableRandom sound;

        SoundWords(long seed) {
            sound = new SplittableRandom(seed);
        }

        @Override
        public long nextLong() {
            return sound.nextLong();
        }
    }

    static RandomGenerator withBounded(long seed, ToIntBiFunction<RandomGenerator, Integer> draw) {
        return new SoundWords(seed) {
            @Override
            public int nextInt(int bound) {
                return draw.applyAsInt(sound, bound);
            }
        };
    }

    static RandomGenerator withInt(long seed, ToIntFunction<RandomGenerator> draw) {
        return new SoundWords(seed) {
            @Override
            public int nextInt() {
                return draw.applyAsInt(sound);
            }
        };
    }

    static RandomGenerator withDouble(long seed, ToDoubleFunction<RandomGenerator> draw) {
        return new SoundWords(seed) {
            @Override
            public double nextDouble() {
                return draw.applyAsDouble(sound);
            }
        };
    }
}
