package org.urnbench.internal.engine.compiled;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Several throws of a small die at once: one uniform number whose digits are the faces. A counter then looks up what
 * all of them add together. It suits nothing but counters, which do not care which ball came when.
 */
final class Handful {
    /** A table of this many longs stays in the fastest cache. */
    private static final int MOST_SEQUENCES = 2048;

    private final int[] labels;
    private final Digits digits;

    Handful(int[] labels, Digits digits) {
        this.labels = labels;
        this.digits = digits;
    }

    static boolean suits(long faces) {
        return faces > 1 && faces <= MOST_SEQUENCES / faces;
    }

    /** The most throws in a handful, for a die that {@link #suits}. */
    static int largest(long faces) {
        int balls = 1;
        for (long sequences = faces * faces; sequences <= MOST_SEQUENCES; sequences *= faces) {
            balls++;
        }
        return balls;
    }

    int largest() {
        return largest(labels.length);
    }

    int perWord() {
        return Digits.perWord(sequences(largest()));
    }

    Balls draw(int balls) {
        String sequence = digits.below(sequences(balls));
        return (ofLabel, code) -> code.lookUp(sums(balls, ofLabel), sequence);
    }

    private int sequences(int balls) {
        return BigInteger.valueOf(labels.length).pow(balls).intValueExact();
    }

    private long[] sums(int balls, IntToLongFunction ofLabel) {
        long[] perFace = Arrays.stream(labels).mapToLong(ofLabel).toArray();
        long[] sums = new long[sequences(balls)];
        for (int sequence = 0; sequence < sums.length; sequence++) {
            for (int ball = 0, rest = sequence; ball < balls; ball++, rest /= labels.length) {
                sums[sequence] += perFace[rest % labels.length];
            }
        }
        return sums;
    }
}
