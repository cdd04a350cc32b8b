package org.urnbench.internal.battery;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.random.RandomGenerator;

/** The families of flawed generators, and the ways to make words of their outputs. Seeds are well mixed first. */
final class Recurrences {
    static final long LOW_32 = 0xffffffffL;

    private Recurrences() {}

    static long mix(long value) {
        return new SplittableRandom(value).nextLong();
    }

    /** A word of the low {@code width} bits of as many outputs as it takes, the first one highest. */
    static RandomGenerator packed(int width, LongSupplier outputs) {
        return () -> {
            long word = 0;
            for (int filled = 0; filled < 64; filled += width) {
                word |= outputs.getAsLong() << (64 - width) >>> filled;
            }
            return word;
        };
    }

    static LongSupplier iterate(long start, LongUnaryOperator step) {
        long[] state = {start};
        return () -> state[0] = step.applyAsLong(state[0]);
    }

    static LongSupplier map(LongSupplier outputs, LongUnaryOperator output) {
        return () -> output.applyAsLong(outputs.getAsLong());
    }

    /** The leading {@code width} bits of a congruential generator modulo 2^bits. */
    static RandomGenerator lcg(long seed, int bits, long multiplier, long increment, int width) {
        return packed(width, map(iterate(mix(seed) | 1, x -> x * multiplier + increment), x -> x >>> (bits - width)));
    }

    /** The high half of a multiplicative generator modulo 2^128. */
    static RandomGenerator lcg128(long seed, long multiplier) {
        long[] state = {mix(seed), mix(~seed) | 1};
        return () -> {
            long low = state[1];
            long carry = Math.multiplyHigh(low, multiplier) + (low >> 63 & multiplier) + (multiplier >> 63 & low);
            state[1] = low * multiplier;
            state[0] = state[0] * multiplier + carry;
            return state[0];
        };
    }

    /** Multiplicative, modulo the prime 2^bits - 1, for 32 to 61 bits or a multiplier below 2^32. */
    static LongSupplier mersenneLcg(long seed, int bits, long multiplier) {
        long modulus = (1L << bits) - 1;
        return iterate(1 + Math.floorMod(mix(seed), modulus - 1), x -> {
            long low = x * multiplier;
            long sum = (low & modulus) + (Math.multiplyHigh(x, multiplier) << (64 - bits) | low >>> bits);
            return sum >= modulus ? sum - modulus : sum;
        });
    }

    static LongSupplier xorshift(long seed, int bits, int a, int b, int c) {
        long mask = -1L >>> (64 - bits);
        return iterate((mix(seed) | 1) & mask, x -> {
            x ^= (x << a) & mask;
            x ^= x >>> b;
            return x ^ ((x << c) & mask);
        });
    }

    static RandomGenerator xorshift128Plus(long seed, int a, int b, int c) {
        long[] state = {mix(seed), mix(~seed)};
        return () -> {
            long x = state[0] ^ (state[0] << a);
            long y = state[1];
            state[0] = y;
            state[1] = x ^ y ^ (x >>> b) ^ (y >>> c);
            return state[1] + y;
        };
    }

    /** x[n] = operation(x[n - shortLag], x[n - longLag]). */
    static LongSupplier lagged(long seed, int bits, int longLag, int shortLag, LongBinaryOperator operation) {
        long mask = -1L >>> (64 - bits);
        // Filled as it is first read, because the tests of seeds start thousands of short streams.
        SplittableRandom start = new SplittableRandom(mix(seed));
        return new LongSupplier() {
            private long[] values = new long[0];
            private int oldest;
            private int filled;

            @Override
            public long getAsLong() {
                if (filled < longLag) {
                    if (filled == values.length) {
                        values = Arrays.copyOf(values, Math.min(longLag, 4 * filled + 1024));
                    }
                    values[filled] = start.nextLong() & mask;
                    return values[filled++];
                }
                int recent = oldest < shortLag ? oldest + longLag - shortLag : oldest - shortLag;
                long value = operation.applyAsLong(values[recent], values[oldest]) & mask;
                values[oldest] = value;
                oldest = oldest + 1 == longLag ? 0 : oldest + 1;
                return value;
            }
        };
    }

    static LongSupplier subtractWithBorrow(long seed, int bits, int longLag, int shortLag) {
        long[] borrow = {0};
        return lagged(seed, bits, longLag, shortLag, (recent, old) -> {
            long difference = recent - old - borrow[0];
            borrow[0] = difference >>> 63;
            return difference;
        });
    }

    /** The state is the carry above a digit of {@code bits} bits. */
    static LongSupplier multiplyWithCarry(long seed, int bits, long multiplier) {
        long mask = (1L << bits) - 1;
        long start = 1 + Long.remainderUnsigned(mix(seed), (multiplier << bits) - 2);
        return iterate(start, x -> multiplier * (x & mask) + (x >>> bits));
    }

    /** The finalizer of MurmurHash3, which is one-to-one on 32 bits. */
    static long hash32(long value) {
        int x = (int) value;
        x = (x ^ (x >>> 16)) * 0x85ebca6b;
        x = (x ^ (x >>> 13)) * 0xc2b2ae35;
        return x ^ (x >>> 16);
    }

    /** A sound generator, but one bit is set to 1 in one word out of 2^rarity. */
    static RandomGenerator leaning(long seed, int bit, int rarity) {
        SplittableRandom sound = new SplittableRandom(seed);
        return () -> sound.nextLong() | (sound.nextLong() >>> (64 - rarity) == 0 ? 1L << bit : 0);
    }
}
