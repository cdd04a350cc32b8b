package org.urnbench.internal.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Place;

/**
 * One thing asked of a finished trial. The value and the divisor are evaluated only where the given holds.
 *
 * @param divisor null for a whole value; otherwise positive, and the answer is the exact quotient
 * @param isProbability whether the value is a condition
 */
public record Question(
        String name,
        @Nullable Expression given,
        Expression value,
        @Nullable Expression divisor,
        boolean isProbability,
        Place place) {
    /** Those that there are, in the order of evaluation. */
    public List<Expression> expressions() {
        List<Expression> all = new ArrayList<>(Arrays.asList(given, value, divisor));
        all.removeIf(Objects::isNull);
        return all;
    }

    public BadInput impossibleGiven() {
        return place.fault("the 'given' of question '" + name + "' can never hold");
    }
}
