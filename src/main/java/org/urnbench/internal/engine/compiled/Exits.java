package org.urnbench.internal.engine.compiled;

import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Step;

/** Writes the jumps that end a wait. They run after every ball or throw, so each operation saved counts. */
final class Exits {
    private final Model model;
    private final Code code;
    private final Terms terms;
    private final Expressions expressions;
    private final int step;

    Exits(TrialWriter.Parts parts, int step) {
        model = parts.model();
        code = parts.code();
        terms = parts.terms();
        expressions = parts.expressions();
        this.step = step;
    }

    /** Writes a jump that is taken when the until holds, as it did not after any earlier ball. */
    void jumpIf(Expr until, String jump) {
        if (until instanceof Expr.Or or) {
            jumpIf(or.left(), jump);
            jumpIf(or.right(), jump);
        } else if (until instanceof Expr.Comparison comparison) {
            code.line("if (" + test(comparison) + ") " + jump);
        } else {
            code.line("if (" + expressions.sign(until) + " < 0L) " + jump);
        }
    }

    private String test(Expr.Comparison comparison) {
        FirstRepeat firstRepeat = terms.of(step).firstRepeat;
        if (firstRepeat != null) {
            return firstRepeat.hasCome();
        }
        long level = levelOfMost(comparison, model, step);
        if (level > 0) {
            // Only the latest ball can have brought most up to a new level.
            return terms.most((Expr.Term) comparison.left()).latestReaches(level);
        }
        // Through a variable, since the compiler refuses a jump that a constant makes unreachable.
        String left = code.let("long", expressions.value(comparison.left()));
        return left + " " + comparison.relation().symbol() + " " + expressions.value(comparison.right());
    }

    /** The value of the step's own {@code most} at which the condition first holds; 0 or less for any other condition. */
    static long levelOfMost(Expr condition, Model model, int step) {
        if (!(model.steps().get(step).pick() != Step.Pick.ROLL
                && condition instanceof Expr.Comparison comparison
                && comparison.left() instanceof Expr.Term term
                && term.measure() == Expr.Measure.MOST
                && term.step() == step
                && comparison.right() instanceof Expr.Constant constant)) {
            return 0;
        }
        return switch (comparison.relation()) {
            case EQUAL, AT_LEAST -> constant.value();
            case GREATER -> constant.value() + 1;
            default -> 0;
        };
    }
}
