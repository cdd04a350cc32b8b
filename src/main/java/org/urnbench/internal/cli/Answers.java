package org.urnbench.internal.cli;

import org.apache.commons.math3.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Chances;

/** What is known exactly about each question; null is unknown. */
interface Answers {
    @Nullable
    BigFraction answer(int question);

    /** The distribution of a numeric question, at least up to this value. */
    @Nullable
    Chances chances(int question, long upTo);
}
