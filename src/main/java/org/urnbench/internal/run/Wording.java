package org.urnbench.internal.run;

import java.math.BigDecimal;
import java.math.MathContext;
import org.urnbench.internal.stats.Interval;

/** Numbers in one line of text, the same under any locale. */
public final class Wording {
    private Wording() {}

    /** Such as {@code 0.1953 [0.1945, 0.1961]}, with the digits that the interval's width makes worth reading. */
    public static String estimate(double value, Interval interval) {
        int digits = (int) Math.max(2, Math.min(17, 2.5 + Math.log10(Math.abs(value) / interval.halfWidth())));
        return rounded(value, digits) + " [" + rounded(interval.low(), digits) + ", " + rounded(interval.high(), digits)
                + "]";
    }

    public static String rounded(double value, int digits) {
        BigDecimal rounded = new BigDecimal(value).round(new MathContext(digits));
        boolean plain = rounded.scale() < 0 && Math.abs(value) < 1e7;
        return plain
                ? rounded.toPlainString()
                : rounded.toString().replace("E+", "e").replace('E', 'e');
    }
}
