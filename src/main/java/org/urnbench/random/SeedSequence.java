package org.urnbench.random;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** NumPy's {@code SeedSequence}, after O'Neill's {@code seed_seq_fe}: it hashes any seed into a pool of 128 bits. */
final class SeedSequence implements Serializable {
    private static final long serialVersionUID = 1L;
    private static final int POOL_WORDS = 4;

    /** The seed's words, padded to fill the pool, and then the number of each child on the way here. */
    private final int[] entropy;

    private int children;

    /** A hash whose key changes with each use. */
    private static final class RollingHash {
        private final int multiplier;
        private int key;

        RollingHash(int key, int multiplier) {
            this.key = key;
            this.multiplier = multiplier;
        }

        int of(int word) {
            int masked = word ^ key;
            key *= multiplier;
            return folded(masked * key);
        }
    }

    private SeedSequence(int[] words) {
        entropy = Arrays.copyOf(words, Math.max(POOL_WORDS, words.length));
    }

    static SeedSequence fresh() {
        return new SeedSequence(SeedKeys.fresh());
    }

    static SeedSequence of(List<BigInteger> seed) {
        for (BigInteger part : seed) {
            if (part.signum() < 0) {
                throw new IllegalArgumentException("a seed must be 0 or more, not " + part);
            }
        }
        return new SeedSequence(
                seed.stream().map(SeedKeys::of).flatMapToInt(Arrays::stream).toArray());
    }

    SeedSequence nextChild() {
        int[] words = Arrays.copyOf(entropy, entropy.length + 1);
        words[entropy.length] = children++;
        return new SeedSequence(words);
    }

    /** NumPy's {@code generate_state(count, np.uint64)}. */
    long[] generate(int count) {
        int[] pool = pool();
        RollingHash hash = new RollingHash(0x8b51f9dd, 0x58f38ded);
        long[] state = new long[count];
        for (int half = 0; half < 2 * count; half++) {
            state[half / 2] |= Integer.toUnsignedLong(hash.of(pool[half % POOL_WORDS])) << (32 * (half % 2));
        }
        return state;
    }

    /** Each word of the pool is stirred into the others, and then each further word of the seed into all. */
    private int[] pool() {
        RollingHash hash = new RollingHash(0x43b0d7e5, 0x931e8875);
        int[] pool = new int[POOL_WORDS];
        Arrays.setAll(pool, i -> hash.of(entropy[i]));
        for (int from = 0; from < entropy.length; from++) {
            int word = from < POOL_WORDS ? pool[from] : entropy[from];
            for (int to = 0; to < POOL_WORDS; to++) {
                if (to != from) {
                    pool[to] = folded(0xca01f9dd * pool[to] - 0x4973f715 * hash.of(word));
                }
            }
        }
        return pool;
    }

    private static int folded(int word) {
        return word ^ (word >>> 16);
    }
}
