package org.urnbench.internal.battery;

import static org.urnbench.internal.battery.Recurrences.LOW_32;
import static org.urnbench.internal.battery.Recurrences.iterate;
import static org.urnbench.internal.battery.Recurrences.lagged;
import static org.urnbench.internal.battery.Recurrences.lcg;
import static org.urnbench.internal.battery.Recurrences.map;
import static org.urnbench.internal.battery.Recurrences.mix;
import static org.urnbench.internal.battery.Recurrences.packed;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/** Controls that were written once the tests and their sizes were fixed: other constants, word sizes and packings. */
final class LateControls {
    static final List<Control> ALL = List.of(
            new Control("lcg32-15-bits", "collisions-1d", seed -> lcg(seed, 31, 214013, 2531011, 15)),
            new Control(
                    "lcg64-high-16-bits", "differences-decimated", seed -> lcg(seed, 64, 0xd1342543de82ef95L, 1, 16)),
            new Control("lcg64-high-byte", "differences-decimated", seed -> lcg(seed, 64, 2862933555777941757L, 7, 8)),
            new Control("lcg64-in-random", "lattice", LateControls::insideRandom),
            new Control("two-lcgs-combined", "next-int", LateControls::combinedLcgs),
            new Control("xorwow", "linear-complexity", LateControls::xorwow),
            new Control(
                    "xorshift32-star",
                    "collisions-1d",
                    seed -> packed(32, map(Recurrences.xorshift(seed, 32, 5, 17, 13), x -> x * 0x9e3779bbL))),
            new Control("r1279", "lagged-sums", seed -> packed(31, lagged(seed, 31, 1279, 216, (a, b) -> a ^ b))),
            new Control(
                    "fibonacci-31-dropped-bit",
                    "lagged-sums",
                    seed -> packed(31, map(lagged(seed, 32, 31, 3, Long::sum), x -> x >>> 1))),
            new Control(
                    "fibonacci-9689-low-first",
                    "lagged-sums",
                    seed -> lowHalfFirst(lagged(seed, 32, 9689, 4187, Long::sum))),
            new Control(
                    "fibonacci-product",
                    "linear-complexity",
                    seed -> packed(64, lagged(seed, 64, 127, 97, (a, b) -> 2 * a * b + a + b))),
            new Control(
                    "subtract-with-borrow-48",
                    "lagged-sums",
                    seed -> packed(48, Recurrences.subtractWithBorrow(seed, 48, 12, 5))),
            new Control("mwc48", "lattice", seed -> packed(24, Recurrences.multiplyWithCarry(seed, 24, 16776945))),
            new Control(
                    "hashed-counter-high-bits",
                    "overlapping-seeds",
                    seed -> packed(32, map(iterate(mix(seed), x -> x + 0x9e3779b9L), x -> mix(x & LOW_32) >>> 32))),
            new Control("leaning-bit-faintly", "bit-frequency", seed -> Recurrences.leaning(seed, 44, 11)),
            new Control("echo", "birthdays-2d", LateControls::echo),
            new Control(
                    "modulo-bias-31-bits",
                    "next-int-bound",
                    seed -> Control.withBounded(seed, (random, bound) -> (random.nextInt() >>> 1) % bound)),
            new Control(
                    "rounded-bound",
                    "next-int-bound",
                    seed -> Control.withBounded(
                            seed, (random, bound) -> (int) Math.round(random.nextDouble() * (bound - 1)))));

    private LateControls() {}

    private static RandomGenerator lowHalfFirst(LongSupplier outputs) {
        return () -> outputs.getAsLong() | outputs.getAsLong() << 32;
    }

    /** Overrides only next(bits), as subclasses of Random do. */
    @SuppressWarnings("serial")
    private static RandomGenerator insideRandom(long seed) {
        LongSupplier states = iterate(mix(seed), x -> x * 3935559000370003845L + 2691343689449507681L);
        return new Random(0) {
            @Override
            protected int next(int bits) {
                return (int) (states.getAsLong() >>> (64 - bits));
            }
        };
    }

    /** L'Ecuyer's generator of 1988. */
    private static RandomGenerator combinedLcgs(long seed) {
        LongSupplier first = iterate(1 + (mix(seed) >>> 34), x -> x * 40014 % 2147483563);
        LongSupplier second = iterate(1 + (mix(~seed) >>> 34), x -> x * 40692 % 2147483399);
        return packed(31, () -> Math.floorMod(first.getAsLong() - second.getAsLong(), 2147483562L));
    }

    private static RandomGenerator xorwow(long seed) {
        int[] state = new SplittableRandom(mix(seed)).ints(6).toArray();
        return packed(32, () -> {
            int oldest = state[0] ^ (state[0] >>> 2);
            System.arraycopy(state, 1, state, 0, 4);
            state[4] ^= (state[4] << 4) ^ oldest ^ (oldest << 1);
            state[5] += 362437;
            return (long) state[4] + state[5];
        });
    }

    /** One word in 1,024 is the word before it again. */
    private static RandomGenerator echo(long seed) {
        SplittableRandom sound = new SplittableRandom(seed);
        return packed(64, iterate(sound.nextLong(), last -> sound.nextInt(1024) == 0 ? last : sound.nextLong()));
    }
}
