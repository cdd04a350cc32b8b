package org.urnbench.internal.engine.compiled.source;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.engine.SplitMix;

/** Writes out what replay's calls do on a {@link SplitMix}, so that its counter stays in a register. */
public final class SplitMixCode implements RandomCode {
    private static final String TYPE = SplitMix.class.getName();
    private static final String STATE = "((" + TYPE + ") random)";

    /** The values of the 31 bits from which {@code nextInt(bound)} takes a remainder. */
    private static final long VALUES = 1L << 31;

    private final Code code;
    private final String counter;

    /** The next two ints are mixed ahead, so that they are ready after a mispredicted branch. */
    private final String first;

    private final String second;
    private final String gamma;

    public SplitMixCode(Code code) {
        this.code = code;
        gamma = code.variable("long", STATE + ".gamma");
        counter = code.variable("long", "0L");
        first = code.variable("long", "0L");
        second = code.variable("long", "0L");
        code.beforeBatch(load());
        code.afterBatch(store());
    }

    /** The variable runs two calls ahead of the generator's counter. */
    private String load() {
        return Code.fill("$ = $.counter; $ $", counter, STATE, advance(), advance());
    }

    private String store() {
        return Code.fill("$.counter = $ - 2L * $;", STATE, counter, gamma);
    }

    private String advance() {
        return Code.fill("$ += $; $ = $; $ = $.mixForInt($);", counter, gamma, first, second, second, TYPE, counter);
    }

    @Override
    public boolean isReplay() {
        return true;
    }

    @Override
    public String below(String bound, long largest) {
        Long fixed = Code.valueOf(bound);
        if (largest > Integer.MAX_VALUE || (fixed != null && fixed < 1)) {
            code.line(store());
            String digit = new ReplayCode(code).below(bound, largest);
            code.line(load());
            return digit;
        }
        if (fixed != null && Long.bitCount(fixed) == 1) {
            String digit = code.let("$ >>> 32 & $", first, fixed - 1);
            code.line(advance());
            return digit;
        }
        String bits = code.let("0L");
        if (fixed != null) {
            code.line("do { $ = $ >>> 33; $ } while ($ >= $);", bits, first, advance(), bits, VALUES - VALUES % fixed);
            int shift = 31 + Digits.bits(fixed);
            return code.let("$ - ($ * $ >>> $) * $", bits, bits, (1L << shift) / fixed + 1, shift, fixed);
        }
        // A power of two takes the int's low bits, and any other bound drops the lowest. A branch on that is often
        // mispredicted.
        String shift = code.let("32L + (-($ & $ - 1L) >>> 63)", bound, bound);
        String digit = code.let("0L");
        code.line(
                "do { $ = $ >>> $ & $; $ $ = (int) $ % (int) $; } while ($ - $ + $ > $);",
                bits, first, shift, VALUES - 1, advance(), digit, bits, bound, bits, digit, bound, VALUES);
        return digit;
    }

    @Override
    public String chance(
            Supplier<List<String>> fraction,
            Span denominators,
            @Nullable UnaryOperator<String> threshold,
            boolean branches) {
        code.line(advance());
        return ReplayCode.chance(
                code, Code.fill("($.mix($ - 2L * $) >>> 11) * $", TYPE, counter, gamma, 0x1p-53), fraction);
    }
}
