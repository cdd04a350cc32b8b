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

    int largest() {
        int balls = 1;
        while (sequences(balls + 1) <= MOST_SEQUENCES) {
            balls++;
        }
        return balls;
    }

    int perWord() {
        return Digits.perWord(sequences(largest()));
    }

    Ball draw(int balls) {
        return new Drawn(digits.below(sequences(balls)), balls);
    }

    private int sequences(int balls) {
        return BigInteger.valueOf(labels.length).pow(balls).intValueExact();
    }

    /** Maps to the sum of the function over the balls. */
    private final class Drawn implements Ball {
        private final String variable;
        private final int balls;

        Drawn(String variable, int balls) {
            this.variable = variable;
            this.balls = balls;
        }

        @Override
        public String map(IntToLongFunction ofLabel, Code code) {
            long[] perFace = Arrays.stream(labels).mapToLong(ofLabel).toArray();
            long[] sums = new long[sequences(balls)];
            for (int sequence = 0; sequence < sums.length; sequence++) {
                for (int ball = 0, rest = sequence; ball < balls; ball++, rest /= labels.length) {
                    sums[sequence] += perFace[rest % labels.length];
                }
            }
            return code.table(sums) + "[(int) " + variable + "]";
        }

        @Override
        public Ball in(String otherVariable) {
            return new Drawn(otherVariable, balls);
        }

        @Override
        public String variable() {
            return variable;
        }
    }
}
