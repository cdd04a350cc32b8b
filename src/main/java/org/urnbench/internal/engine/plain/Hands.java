package org.urnbench.internal.engine.plain;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Model;

/** Everything drawn in the current trial, and the value of an expression on it. */
final class Hands {
    private final Hand[] bySteps;
    private final Hand all;
    private boolean allIsCurrent;

    Hands(Model model) {
        List<Expr.Term> terms = model.terms();
        List<Expr.Term> onAll = new ArrayList<>();
        List<List<Expr.Term>> onStep = new ArrayList<>();
        bySteps = new Hand[model.steps().size()];
        for (int step = 0; step < bySteps.length; step++) {
            onStep.add(new ArrayList<>());
        }
        for (Expr.Term term : terms) {
            (term.step() == Expr.Term.ALL_STEPS ? onAll : onStep.get(term.step())).add(term);
        }
        all = new Hand(model.labels(), onAll);
        for (int step = 0; step < bySteps.length; step++) {
            onStep.get(step).addAll(onAll);
            bySteps[step] = new Hand(model.labels(), onStep.get(step));
        }
    }

    /** The step's hand, emptied. */
    Hand begin(int step) {
        allIsCurrent = false;
        bySteps[step].clear();
        return bySteps[step];
    }

    boolean holds(Expr condition) {
        return value(condition) != 0;
    }

    long value(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        } else if (expr instanceof Expr.Term term) {
            return hand(term.step()).measure(term);
        } else if (expr instanceof Expr.Arithmetic arithmetic) {
            try {
                return arithmetic.operator().apply(value(arithmetic.left()), value(arithmetic.right()));
            } catch (ArithmeticException overflow) {
                throw Faults.overflow(arithmetic.place());
            }
        }
        return isTrue(expr) ? 1 : 0;
    }

    private boolean isTrue(Expr condition) {
        if (condition instanceof Expr.Comparison comparison) {
            return comparison.relation().holds(value(comparison.left()), value(comparison.right()));
        } else if (condition instanceof Expr.Within within) {
            long value = value(within.value());
            return value >= value(within.low()) && value <= value(within.high());
        } else if (condition instanceof Expr.Not not) {
            return !holds(not.condition());
        } else if (condition instanceof Expr.And and) {
            return holds(and.left()) && holds(and.right());
        }
        Expr.Or or = (Expr.Or) condition;
        return holds(or.left()) || holds(or.right());
    }

    private Hand hand(int step) {
        if (step != Expr.Term.ALL_STEPS) {
            return bySteps[step];
        }
        if (!allIsCurrent) {
            all.clear();
            for (Hand hand : bySteps) {
                all.addAll(hand);
            }
            allIsCurrent = true;
        }
        return all;
    }
}
