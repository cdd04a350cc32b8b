package org.urnbench.internal.engine.compiled;

import org.jspecify.annotations.Nullable;
import org.urnbench.internal.graph.Span;

/**
 * Writes the code for uniform integers, several from one 64-bit word and all exactly unbiased.
 *
 * <p>For bounds known in advance, a word is read as a fraction and multiplied by each bound in turn; the part above the
 * point is the digit. One test against the product of the bounds rejects the few fractions that would bias any of them
 * (Brackett-Rozinsky and Lemire's batched method). A bound known only at run time takes its own piece of a word.
 */
final class Digits {
    private static final int SPARE_BITS_PER_PIECE = 8;

    private final Code code;
    private @Nullable Fraction fraction;
    private String pieces = "";
    private int pieceBitsLeft;

    /** A word that serves bounds known in advance. */
    private static final class Fraction {
        final String name;
        long product = 1;
        int spareBits = 1;

        Fraction(String name) {
            this.name = name;
        }

        /** Takes on one more bound, unless that would reject more than one word in sixteen. */
        boolean take(long bound) {
            int spare = Math.max(spareBits, bitLength(bound));
            long range = 1L << Math.min(62, Long.SIZE - spare);
            long larger = Span.multiply(product, bound);
            if (larger > range || range % larger > range / 16) {
                return false;
            }
            product = larger;
            spareBits = Math.max(2, spare);
            return true;
        }

        String mask() {
            return Code.literal(-1L >>> spareBits);
        }

        String fetch() {
            long rejected = (1L << (Long.SIZE - spareBits)) % product;
            String draw = "long " + name + " = random.nextLong() >>> " + spareBits + ";";
            return rejected == 0
                    ? draw
                    : draw + " if ((" + name + " * " + product + "L & " + mask() + ") < " + rejected + "L) " + name
                            + " = redraw(random, " + spareBits + ", " + product + "L, " + rejected + "L);";
        }
    }

    Digits(Code code) {
        this.code = code;
    }

    /** How many digits with this fixed bound one word gives. */
    static int perWord(long bound) {
        Fraction trial = new Fraction("");
        int count = 0;
        while (count < Long.SIZE && trial.take(bound)) {
            count++;
        }
        return Math.max(1, count);
    }

    /** How many digits with a changing bound one word gives. */
    static int piecesPerWord(long largestBound) {
        int width = bitLength(largestBound) + SPARE_BITS_PER_PIECE;
        return width > Integer.SIZE ? 1 : Long.SIZE / width;
    }

    /** A long below the bound. */
    String below(long bound) {
        if (bound == 1) {
            return "0L";
        }
        Fraction open = fraction;
        if (open == null || !open.take(bound)) {
            open = new Fraction(code.name());
            if (!open.take(bound)) {
                return code.let("long", "below(random, " + bound + "L)");
            }
            code.later(open::fetch);
            fraction = open;
        }
        Fraction word = open;
        String digit = code.name();
        code.later(() -> word.name + " *= " + bound + "L; long " + digit + " = " + word.name + " >>> "
                + (Long.SIZE - word.spareBits) + "; " + word.name + " &= " + word.mask() + ";");
        return digit;
    }

    /** A long below a variable that is positive and never above {@code largest}. */
    String below(String bound, long largest) {
        if (piecesPerWord(largest) == 1) {
            return code.let("long", "below(random, " + bound + ")");
        }
        int width = Long.SIZE / piecesPerWord(largest);
        if (pieceBitsLeft < width) {
            pieces = code.let("long", "random.nextLong()");
            pieceBitsLeft = Long.SIZE;
        }
        pieceBitsLeft -= width;
        String mask = Code.literal((1L << width) - 1);
        String scaled = code.let("long", "(" + pieces + " >>> " + pieceBitsLeft + " & " + mask + ") * " + bound);
        String digit = code.let("long", scaled + " >>> " + width);
        code.line("if ((" + scaled + " & " + mask + ") < " + bound + ") " + digit + " = recheck(random, " + scaled
                + ", " + bound + ", " + width + ");");
        return digit;
    }

    /** Drops what is left of the open words. Call it wherever code stops running straight on. */
    void close() {
        fraction = null;
        pieceBitsLeft = 0;
    }

    private static int bitLength(long value) {
        return Long.SIZE - Long.numberOfLeadingZeros(value);
    }
}
