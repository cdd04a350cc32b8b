package org.urnbench.internal.yaml;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.urnbench.internal.Nearest;

/** How names are compared, and how a user's text appears in a message. */
final class Words {
    private static final int LONGEST_QUOTE = 60;
    private static final int MOST_LISTED = 12;

    private Words() {}

    static String nfc(String text) {
        for (int i = 0; i < text.length(); i++) {
            // Loading the normalizer would slow the start of every run.
            if (text.charAt(i) >= 0x80) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    static boolean isWordPart(int c) {
        return c == '_' || Character.isLetterOrDigit(c) || isAccent(c);
    }

    static boolean isAccent(int c) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK;
    }

    /** Where the run of letters, digits and underscores from {@code start} ends. */
    static int wordEnd(String text, int start) {
        int end = start;
        while (end < text.length() && isWordPart(text.codePointAt(end))) {
            end = text.offsetByCodePoints(end, 1);
        }
        return end;
    }

    static boolean isPlainWord(String text) {
        return !text.isEmpty() && !isDigit(text.charAt(0)) && wordEnd(text, 0) == text.length();
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!isDigit(text.charAt(i))) {
                return false;
            }
        }
        return !text.isEmpty();
    }

    static boolean isCurlyQuote(int c) {
        return c >= 0x2018 && c <= 0x201F;
    }

    /** A space that YAML does not take for one, as pasted from a web page or a word processor. */
    static boolean isOddSpace(int c) {
        return c >= 0x80 && (Character.isSpaceChar(c) || c == 0x200B || c == 0xFEFF);
    }

    static String codePoint(int c) {
        return String.format(Locale.ROOT, "U+%04X", c);
    }

    static String grouped(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** In quotes, on one line, and short. */
    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("'");
        int i = 0;
        for (; i < text.length() && i < LONGEST_QUOTE; i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            if (Character.isISOControl(c) || isOddSpace(c)) {
                quoted.append('<').append(codePoint(c)).append('>');
            } else {
                quoted.appendCodePoint(c);
            }
        }
        return quoted.append(i < text.length() ? "...'" : "'").toString();
    }

    /** Says that there is no such name, and offers the nearest or else the first few. */
    static String unknown(String what, String typed, Collection<String> known) {
        String cause = "unknown " + what + " " + quote(typed);
        Optional<String> nearest = Nearest.to(typed, known);
        if (nearest.isPresent()) {
            return cause + "; did you mean " + quote(nearest.get()) + "?";
        }
        List<String> listed = new ArrayList<>();
        for (String name : known) {
            if (listed.size() == MOST_LISTED) {
                listed.add("...");
                break;
            }
            listed.add(quote(name));
        }
        return cause + (listed.isEmpty() ? "; the model has none" : "; choose from " + String.join(", ", listed));
    }
}
