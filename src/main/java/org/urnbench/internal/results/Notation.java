package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a file writes its numbers: as we do, or as a spreadsheet does in some locale. */
enum Notation {
    DECIMAL_POINT('.', ','),
    DECIMAL_COMMA(',', '.');

    private static final int LONGEST_NUMBER = 20_000;

    private final char decimal;
    private final Pattern number;

    Notation(char decimal, char thousands) {
        this.decimal = decimal;
        String grouped = "[1-9]\\d{0,2}(?:[" + thousands + " '\u2019\u00a0\u202f]\\d{3}){1,12}";
        number = Pattern.compile(
                "([-+\u2212]?)(" + grouped + "|\\d*)(?:[" + decimal + "](\\d*))?([eE][-+]?\\d{1,7})?\\h?(%?)");
    }

    /** The only notation in which this is a number; null when it is one in both, as 1.234 is, or in neither. */
    static @Nullable Notation shownBy(String cell) {
        boolean point = DECIMAL_POINT.parse(cell) != null;
        boolean comma = DECIMAL_COMMA.parse(cell) != null;
        return point == comma ? null : point ? DECIMAL_POINT : DECIMAL_COMMA;
    }

    @Nullable
    BigDecimal parse(String cell) {
        if (isPlain(cell)) {
            return new BigDecimal(cell.replace(decimal, '.'));
        }
        Matcher parts = number.matcher(cell);
        if (cell.length() > LONGEST_NUMBER || !parts.matches()) {
            return null;
        }
        StringBuilder digits = new StringBuilder();
        parts.group(2).chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
        String decimals = parts.group(3) == null ? "" : parts.group(3);
        if (digits.isEmpty() && decimals.isEmpty()) {
            return null;
        }
        BigDecimal size = new BigDecimal(digits + "." + decimals + (parts.group(4) == null ? "" : parts.group(4)))
                .scaleByPowerOfTen(parts.group(5).isEmpty() ? 0 : -2);
        return parts.group(1).isEmpty() || parts.group(1).equals("+") ? size : size.negate();
    }

    /** Only digits and perhaps a decimal mark after the first, as nearly every cell is; the pattern is slower. */
    private boolean isPlain(String cell) {
        int mark = cell.indexOf(decimal, 1);
        for (int i = 0; i < cell.length(); i++) {
            if (i != mark && (cell.charAt(i) < '0' || cell.charAt(i) > '9')) {
                return false;
            }
        }
        return !cell.isEmpty() && cell.length() <= LONGEST_NUMBER;
    }
}
