package org.urnbench.internal.engine.interpreter;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.urnbench.internal.analysis.Keys;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

/** Turns what a kernel counted of some {@link Keys} into the tallies of the questions that follow from them. */
public final class DerivedAnswers implements Kernel {
    private final Kernel counting;
    private final int bins;
    private final Evaluator values;
    private final List<Function<Tally, QuestionTally>> answers = new ArrayList<>();

    private DerivedAnswers(Kernel counting, Keys keys, int bins) {
        this.counting = counting;
        this.bins = bins;
        values = new Evaluator(keys.counted().program(), 1);
        for (Keys.Answer answer : keys.answers()) {
            Question derived = answer.derived();
            if (derived == null) {
                answers.add(counted -> counted.question(answer.source()));
            } else {
                LongSupplier given = values.of(Objects.requireNonNullElse(derived.given(), new Expression.Constant(1)));
                LongSupplier value = values.of(derived.value());
                answers.add(counted -> derive(counted.question(answer.source()), given, value));
            }
        }
    }

    /** {@code counting} is a plan for {@link Keys#counted}. */
    public static Plan around(Plan counting, Keys keys, Limits limits) {
        return keys.derivesAny()
                ? new Plan(
                        counting.kernelName(),
                        counting.reason(),
                        counting.blockTrials(),
                        () -> new DerivedAnswers(counting.kernels().get(), keys, limits.bins()))
                : counting;
    }

    @Override
    public Tally run(Supplier<RandomGenerator> stream, long trials) {
        Tally counted = counting.run(stream, trials);
        return new Tally(
                trials, answers.stream().map(answer -> answer.apply(counted)).toList());
    }

    private QuestionTally derive(QuestionTally keys, LongSupplier given, LongSupplier value) {
        QuestionTally tally = new QuestionTally(bins);
        keys.histogram().forEach((key, count) -> {
            values.variables[Keys.KEY.index()] = key;
            if (given.getAsLong() != 0) {
                tally.add(value.getAsLong(), count);
            }
        });
        return tally;
    }
}
