package org.urnbench.internal.engine.compiled.source;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.engine.interpreter.ReplayCalls;

/** Writes the calls that replay promises. */
public final class ReplayCode implements RandomCode {
    /** With many more in one method, the JIT stops inlining the generator. */
    private static final int FEW_CALLS = 14;

    private final Code code;
    private int calls;

    public ReplayCode(Code code) {
        this.code = code;
    }

    @Override
    public boolean isTooUnrolled() {
        return calls > FEW_CALLS;
    }

    @Override
    public boolean isReplay() {
        return true;
    }

    @Override
    public String below(String bound, long largest) {
        calls++;
        return largest <= Integer.MAX_VALUE
                ? code.let("random.nextInt((int) $)", bound)
                : code.let("$.below(random, $)", ReplayCalls.class.getName(), bound);
    }

    @Override
    public String chance(
            Supplier<List<String>> fraction,
            Span denominators,
            @Nullable UnaryOperator<String> threshold,
            boolean branches) {
        calls++;
        return chance(code, "random.nextDouble()", fraction);
    }

    static String chance(Code code, String drawn, Supplier<List<String>> fraction) {
        return code.let(
                "$.isBelow($, $) ? 1L : 0L", ReplayCalls.class.getName(), drawn, String.join(", ", fraction.get()));
    }
}
