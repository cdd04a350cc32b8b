package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.apache.commons.math3.fraction.BigFraction;
import org.urnbench.internal.Quotients;

/** Numbers at full precision, as the same text on every JDK; {@code Double.toString} changed in JDK 19. */
public final class Decimals {
    private static final int SAFE_DIGITS = 15;
    private static final int ALL_DIGITS = 17;
    private static final int LONGEST_PLAIN = 21;

    private Decimals() {}

    /** The shortest rounding that reads back as this finite double. */
    public static BigDecimal of(double value) {
        // A normal double has at most one decimal this short that reads back as it, so every JDK gives the same one.
        BigDecimal quick = BigDecimal.valueOf(value).stripTrailingZeros();
        if (quick.precision() <= SAFE_DIGITS && Math.abs(value) >= Double.MIN_NORMAL) {
            return quick;
        }
        BigDecimal exact = new BigDecimal(value);
        for (int digits = SAFE_DIGITS; digits < ALL_DIGITS; digits++) {
            BigDecimal rounded = round(exact, digits);
            if (Quotients.toDouble(rounded) == value) {
                return rounded;
            }
        }
        return round(exact, ALL_DIGITS);
    }

    /** As its nearest double, or to as many digits where it is too small or too large for one. */
    static BigDecimal of(BigFraction fraction) {
        BigDecimal decimal = Quotients.decimal(fraction);
        double nearest = Quotients.toDouble(decimal);
        return Double.isFinite(nearest) && Math.abs(nearest) >= Double.MIN_NORMAL
                ? of(nearest)
                : round(decimal, ALL_DIGITS);
    }

    static String text(double value) {
        return text(of(value));
    }

    static String text(BigDecimal value) {
        boolean whole = value.scale() < 0 && value.precision() - value.scale() <= LONGEST_PLAIN;
        return whole ? value.toPlainString() : value.toString();
    }

    private static BigDecimal round(BigDecimal value, int digits) {
        return value.round(new MathContext(digits, RoundingMode.HALF_EVEN)).stripTrailingZeros();
    }
}
