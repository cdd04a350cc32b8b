package org.urnbench.random;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** MT19937 (Matsumoto and Nishimura, ACM TOMACS 8(1), 1998), seeded as in its 2002 revision. */
final class MersenneTwister implements Serializable {
    static final int WORDS = 624;

    private static final long serialVersionUID = 1L;
    private static final int MIDDLE = 397;

    private final int[] words = new int[WORDS];
    private int position = WORDS;
    private transient int @Nullable [] batch;

    void seed(int word) {
        words[0] = word;
        for (int i = 1; i < WORDS; i++) {
            words[i] = 1812433253 * foldedBefore(i) + i;
        }
        position = WORDS;
    }

    void seed(int[] key) {
        seed(19650218);
        int at = 1;
        for (int round = 0; round < Math.max(WORDS, key.length); round++) {
            int piece = round % key.length;
            words[at] = (words[at] ^ (foldedBefore(at) * 1664525)) + key[piece] + piece;
            at = advanceSeeding(at);
        }
        for (int round = 1; round < WORDS; round++) {
            words[at] = (words[at] ^ (foldedBefore(at) * 1566083941)) - at;
            at = advanceSeeding(at);
        }
        words[0] = Integer.MIN_VALUE;
    }

    private int foldedBefore(int at) {
        return words[at - 1] ^ (words[at - 1] >>> 30);
    }

    private int advanceSeeding(int at) {
        if (at < WORDS - 1) {
            return at + 1;
        }
        words[0] = words[at];
        return 1;
    }

    int nextWord() {
        if (position >= WORDS) {
            refill();
        }
        return tempered(words[position++]);
    }

    /** The next words, at the start of an array that the next call overwrites. */
    int[] nextWords(int count) {
        if (batch == null || batch.length < count) {
            batch = new int[count];
        }
        int[] into = batch;
        for (int filled = 0; filled < count; ) {
            if (position >= WORDS) {
                refill();
            }
            int taken = Math.min(count - filled, WORDS - position);
            System.arraycopy(words, position, into, filled, taken);
            position += taken;
            filled += taken;
        }
        // In place, so that the loop can be vectorised.
        for (int i = 0; i < count; i++) {
            into[i] = tempered(into[i]);
        }
        return into;
    }

    private static int tempered(int word) {
        word ^= word >>> 11;
        word ^= (word << 7) & 0x9d2c5680;
        word ^= (word << 15) & 0xefc60000;
        return word ^ (word >>> 18);
    }

    double nextDouble() {
        return toDouble(nextWord(), nextWord());
    }

    /** A multiple of 2^-53 in [0, 1), from 27 bits of one word and 26 of the next. */
    static double toDouble(int first, int second) {
        return (double) (((long) (first >>> 5) << 26) | (second >>> 6)) * 0x1p-53;
    }

    // Split where the indexes wrap, so that the loops need no remainder and can be vectorised.
    private void refill() {
        for (int i = 0; i < WORDS - MIDDLE; i++) {
            words[i] = words[i + MIDDLE] ^ twist(words[i], words[i + 1]);
        }
        for (int i = WORDS - MIDDLE; i < WORDS - 1; i++) {
            words[i] = words[i + MIDDLE - WORDS] ^ twist(words[i], words[i + 1]);
        }
        words[WORDS - 1] = words[MIDDLE - 1] ^ twist(words[WORDS - 1], words[0]);
        position = 0;
    }

    private static int twist(int word, int following) {
        int joined = (word & Integer.MIN_VALUE) | (following & Integer.MAX_VALUE);
        return (joined >>> 1) ^ (-(following & 1) & 0x9908b0df);
    }

    int[] words() {
        return words.clone();
    }

    int position() {
        return position;
    }

    void restore(int[] savedWords, int savedPosition) {
        System.arraycopy(savedWords, 0, words, 0, WORDS);
        position = savedPosition;
    }
}
