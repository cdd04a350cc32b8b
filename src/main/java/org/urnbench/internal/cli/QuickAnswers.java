package org.urnbench.internal.cli;

import org.apache.commons.math3.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.stats.Chances;

/** What the solver finds within the budget beside a run. */
final class QuickAnswers implements Answers {
    QuickAnswers(Model model) {}

    static void refuseIfFaulty(Model model) {}

    @Override
    public @Nullable BigFraction answer(int question) {
        return null;
    }

    @Override
    public @Nullable Chances chances(int question, long upTo) {
        return null;
    }
}
