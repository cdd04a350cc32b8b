package org.urnbench.internal.engine.compiled.source;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.Span;

/** Writes the code that takes random numbers from the generator. Each method returns a long. */
public interface RandomCode {
    /** Whether the calls and the orders of lists are promised, so that none may be saved, added or changed. */
    boolean isReplay();

    /** Uniform below a positive bound, which is a literal or a variable that is never above {@code largest}. */
    String below(String bound, long largest);

    /**
     * 1 with a chance, and otherwise 0.
     *
     * @param fraction writes the numerator and the denominator
     * @param threshold if not null, takes {@link Digits#CHANCE_BITS} leading bits of a fraction, and gives a long that is
     *     negative if they put it below the chance, positive if above, and 0 if they may not tell
     * @param branches whether the code branches on the result anyway
     */
    String chance(
            Supplier<List<String>> fraction,
            Span denominators,
            @Nullable UnaryOperator<String> threshold,
            boolean branches);

    /** Tells that the next few bounds are the size of one urn, which lies in the span and changes by {@code growth} each time. */
    default void expectSeries(String size, Span sizes, long growth, int count) {}

    /** Whether the code so far would be quicker with shorter loops. */
    default boolean isTooUnrolled() {
        return false;
    }

    default String below(long bound) {
        return below(Code.literal(bound), bound);
    }
}
