package org.urnbench.internal.engine.oracle;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Set;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Place;
import org.urnbench.internal.syntax.steps.Expr;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.syntax.steps.Step;
import org.urnbench.internal.syntax.steps.StepQuestion;

/** The wording that the lowering must keep. */
public final class Faults {
    /** Counts for this many labels take a few megabytes. */
    private static final int MANY_LABELS = 1 << 16;

    private Faults() {}

    public static BadInput ranDry(Model model, int stepIndex) {
        Step step = model.steps().get(stepIndex);
        Set<String> names = new LinkedHashSet<>();
        for (int source : step.sources()) {
            names.add(model.sources().get(source).name());
        }
        String urns = names.size() == 1
                ? "urn " + String.join("", names) + " runs"
                : step.pick() == Step.Pick.PER_STEP
                        ? "the urn picked from " + String.join(", ", names) + " runs"
                        : "urns " + String.join(", ", names) + " run";
        String advice = step.until() == null
                ? "; draw fewer balls, or put them back with 'back: 1'"
                : " before its 'until' holds; end the step sooner with 'draw', or put balls back with 'back: 1'";
        return step.place().fault(urns + " dry in step '" + step.name() + "'" + advice);
    }

    public static BadInput urnOverflows(Step step) {
        return step.place().fault("step '" + step.name() + "' fills an urn past what 64 bits can count");
    }

    public static BadInput tooFewBalls(Expr.Term term) {
        String name = term.measure().name().toLowerCase(Locale.ROOT);
        boolean single = term.measure() == Expr.Measure.MIN || term.measure() == Expr.Measure.MAX;
        String needs = term.k() == 1 ? "a ball, but none was" : term.k() + " balls, but fewer were";
        return term.place().fault(name + (single ? "" : "(" + term.k() + ")") + " needs " + needs + " drawn");
    }

    public static BadInput overflow(Place place) {
        return place.fault("overflow: this value does not fit in 64 bits");
    }

    public static BadInput tooManyDraws(Step step, long maxDraws) {
        return step.place()
                .fault("a trial passed --max-draws " + maxDraws + " in step '" + step.name() + "'; raise the limit"
                        + (step.until() == null ? " or draw fewer" : ", or check that its 'until' can hold"));
    }

    /** A trial remembers its labels for some terms, and the order of the balls that it adds to an urn. */
    public static BadInput outOfMemory(Model model) {
        String advice = " than fit in Java's memory; end its waits sooner, or give Java more, as with JAVA_OPTS=-Xmx8g";
        for (Expr.Term term : model.terms()) {
            boolean keepsLabels =
                    term.k() > 1 || term.measure() == Expr.Measure.DISTINCT || term.measure() == Expr.Measure.MOST;
            if (keepsLabels && model.labels().size() > MANY_LABELS) {
                return term.place().fault("this term counts each label, and a trial drew more different ones" + advice);
            }
        }
        Step adding = model.steps().stream()
                .filter(step -> step.back() > 1 || step.to() != Step.NOWHERE)
                .max(Comparator.comparingLong(Step::draws))
                .orElse(model.steps().get(0));
        return adding.place().fault("a trial needs to keep more balls" + advice);
    }

    public static BadInput impossibleGiven(StepQuestion question) {
        return question.place().fault("the 'given' of question '" + question.name() + "' can never hold");
    }
}
