package org.urnbench.random;

import org.jspecify.annotations.Nullable;
import org.urnbench.internal.PythonText;

/** The text of Python's {@code repr(random.getstate())}: {@code (3, (624 words, position), spare Gaussian)}. */
final class StateText {
    private static final int VERSION = 3;
    private static final long LARGEST_WORD = 0xffffffffL;

    private final String text;
    private int at;

    private StateText(String text) {
        this.text = text;
    }

    static String write(MersenneTwister twister, @Nullable Double spare) {
        StringBuilder text = new StringBuilder(12 * MersenneTwister.WORDS + 40).append("(" + VERSION + ", (");
        for (int word : twister.words()) {
            text.append(Integer.toUnsignedLong(word)).append(", ");
        }
        text.append(twister.position()).append("), ");
        return text.append(spare == null ? "None" : PythonText.repr(spare))
                .append(')')
                .toString();
    }

    /** Restores the twister and returns the spare Gaussian. A faulty text leaves the twister as it was. */
    static @Nullable Double read(String text, MersenneTwister twister) {
        return new StateText(text).readInto(twister);
    }

    private @Nullable Double readInto(MersenneTwister twister) {
        expect('(');
        number(VERSION, VERSION, "state version 3");
        expect(',');
        expect('(');
        int[] words = new int[MersenneTwister.WORDS];
        for (int i = 0; i < words.length; i++) {
            words[i] = (int) number(0, LARGEST_WORD, "one of 624 unsigned 32-bit words");
            expect(',');
        }
        int position = (int) number(0, MersenneTwister.WORDS, "a position from 0 to 624");
        expect(')');
        expect(',');
        Double spare = spare();
        expect(')');
        skipSpace();
        if (at < text.length()) {
            throw expected("the end of the text");
        }
        twister.restore(words, position);
        return spare;
    }

    private long number(long least, long most, String what) {
        skipSpace();
        int end = at;
        long value = 0;
        while (end < text.length() && value <= most && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            value = 10 * value + (text.charAt(end++) - '0');
        }
        if (end == at || value < least || value > most) {
            throw expected(what);
        }
        at = end;
        return value;
    }

    private @Nullable Double spare() {
        skipSpace();
        if (text.startsWith("None", at)) {
            at += "None".length();
            return null;
        }
        int end = at;
        while (end < text.length() && "0123456789+-.eE".indexOf(text.charAt(end)) >= 0) {
            end++;
        }
        double value;
        try {
            value = Double.parseDouble(text.substring(at, end));
        } catch (NumberFormatException notANumber) {
            value = Double.NaN;
        }
        if (!Double.isFinite(value)) {
            throw expected("None or a finite number");
        }
        at = end;
        return value;
    }

    private void expect(char symbol) {
        skipSpace();
        if (at == text.length() || text.charAt(at) != symbol) {
            throw expected("'" + symbol + "'");
        }
        at++;
    }

    private void skipSpace() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException(
                "not the text of repr(random.getstate()): expected " + what + " at character " + (at + 1));
    }
}
