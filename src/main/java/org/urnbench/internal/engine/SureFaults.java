package org.urnbench.internal.engine;

import org.urnbench.internal.graph.Flow;
import org.urnbench.internal.graph.Ranges;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Step;

/** Refuses a model of which every trial would pass the limit on draws, however large its graph. */
public final class SureFaults {
    private SureFaults() {}

    /** After this, kernels need only count the draws of the waits. */
    public static void refuse(Model model, Limits limits) {
        long draws = 0;
        for (Step step : model.steps()) {
            draws = Span.add(draws, step.until() == null ? step.draws() : Math.min(1, step.draws()));
            if (draws > limits.maxDraws()) {
                throw Faults.tooManyDraws(step, limits.maxDraws());
            }
        }
        Flow flow = new Flow(model, Span.ENDLESS);
        Ranges ranges = new Ranges(model, flow);
        for (int index = 0; index < model.steps().size(); index++) {
            Step step = model.steps().get(index);
            boolean endless = step.draws() == Step.UNCAPPED && !flow.mayRunDry(index);
            if (endless && step.until() != null && !mayHold(step.until(), ranges)) {
                throw Faults.neverEnds(step, true);
            }
        }
    }

    private static boolean mayHold(Expr condition, Ranges ranges) {
        if (condition instanceof Expr.And and) {
            return mayHold(and.left(), ranges) && mayHold(and.right(), ranges);
        } else if (condition instanceof Expr.Or or) {
            return mayHold(or.left(), ranges) || mayHold(or.right(), ranges);
        } else if (condition instanceof Expr.Comparison comparison) {
            Span gap = ranges.of(comparison.left()).minus(ranges.of(comparison.right()));
            Expr.Relation relation = comparison.relation();
            return relation.holds(gap.low(), 0) || relation.holds(gap.high(), 0) || (gap.low() < 0 && gap.high() > 0);
        }
        return true;
    }
}
