package org.urnbench.random;

import java.math.BigInteger;
import java.util.function.IntPredicate;

/** Reads a generator's state as Python prints it, and names the place where the text goes wrong. */
final class StateScanner {
    /** The digits of 2^128. */
    private static final int MOST_DIGITS = 39;

    private final String text;
    private final String source;
    private int at;

    /** @param source the Python expression whose text is expected */
    StateScanner(String text, String source) {
        this.text = text;
        this.source = source;
    }

    /** Passes the token if it comes next. Quotes may be double, as JSON has them. */
    boolean skip(String token) {
        skipSpace();
        boolean found = text.startsWith(token, at) || text.startsWith(token.replace('\'', '"'), at);
        if (found) {
            at += token.length();
        }
        return found;
    }

    void expect(String... tokens) {
        for (String token : tokens) {
            if (!skip(token)) {
                throw expected(token.startsWith("'") ? token : "'" + token + "'");
            }
        }
    }

    void expectEnd() {
        skipSpace();
        if (at < text.length()) {
            throw expected("the end of the text");
        }
    }

    long number(long least, long most, String what) {
        int end = endOfDigits();
        long value = 0;
        for (int i = at; i < end && value <= most; i++) {
            value = 10 * value + (text.charAt(i) - '0');
        }
        if (end == at || value < least || value > most) {
            throw expected(what);
        }
        at = end;
        return value;
    }

    BigInteger unsigned128() {
        int end = endOfDigits();
        BigInteger value = end == at || end - at > MOST_DIGITS ? null : new BigInteger(text.substring(at, end));
        if (value == null || value.bitLength() > 128) {
            throw expected("an unsigned 128-bit integer");
        }
        at = end;
        return value;
    }

    /** The twister's words, with commas between them. */
    int[] twisterWords() {
        int[] words = new int[MersenneTwister.WORDS];
        for (int i = 0; i < words.length; i++) {
            if (i > 0) {
                expect(",");
            }
            words[i] = (int) number(0, 0xffffffffL, "one of 624 unsigned 32-bit words");
        }
        return words;
    }

    int twisterPosition() {
        return (int) number(0, MersenneTwister.WORDS, "a position from 0 to 624");
    }

    double finite(String what) {
        int end = endOf(next -> "0123456789+-.eE".indexOf(next) >= 0);
        double value;
        try {
            value = Double.parseDouble(text.substring(at, end));
        } catch (NumberFormatException notANumber) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw expected(what);
        }
        at = end;
        return value;
    }

    private int endOfDigits() {
        return endOf(next -> next >= '0' && next <= '9');
    }

    private int endOf(IntPredicate belongs) {
        skipSpace();
        int end = at;
        while (end < text.length() && belongs.test(text.charAt(end))) {
            end++;
        }
        return end;
    }

    private void skipSpace() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "not the text of " + source + ": expected " + what + " at character " + (at + 1));
    }
}
