package org.urnbench.internal.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Variable;

/**
 * Statements whose whole effect follows from a few small numbers: their inputs, and one of so many equally likely sequences
 * of draws. Each sequence gives a face to every die that might be thrown, needed or not.
 *
 * @param body the statements, which now read each input from its holder and make no {@link Statement.Chance}
 * @param variables those that it sets and that are read later
 * @param hands the same for hands
 * @param exit its one way out, other than its end
 * @param spend the first of its statements that count towards the limit on draws
 * @param mayFault if not, a case that faults never comes up
 */
public record Stretch(
        Statement.Block body,
        List<Input> inputs,
        long sequences,
        List<Output<Variable>> variables,
        List<Output<Hand>> hands,
        Statement.@Nullable Exit exit,
        Statement.@Nullable Spend spend,
        boolean mayFault) {
    public static final long MOST_CASES = 1 << 17;

    /** Of one run, in statements and balls. */
    public static final long MOST_STEPS = 256;

    /** The body's own variables are numbered on from the program's: one for its scratch, and then the holders. */
    public static final int FIRST_HOLDER = 1;

    /**
     * A value that is known before the stretch starts.
     *
     * @param isGuarded whether the original may pass it by, and then it need not lie in its span
     */
    public record Input(Expression value, Variable holder, Span span, boolean isGuarded) {
        public long choices() {
            return span.isSafe() ? span.high() - span.low() + 1 : Span.ENDLESS;
        }
    }

    /**
     * A variable or a hand.
     *
     * @param isAdded whether the body starts it from nothing, and what it ends with is added to what was there
     * @param full for a hand that may then pass its capacity
     */
    public record Output<T>(
            T cell, boolean isAdded, @Nullable Fault full) {}

    /** The sequences, for each combination of inputs. */
    public long cases() {
        long cases = sequences;
        for (Input input : inputs) {
            cases = Span.multiply(cases, input.choices());
        }
        return cases;
    }
}
