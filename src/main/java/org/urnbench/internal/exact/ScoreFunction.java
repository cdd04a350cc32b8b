package org.urnbench.internal.exact;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.graph.Goal;

/**
 * A question seen as a function of one score, as {@code sum >= 1800} is of the sum. Two sums that are compared have
 * their difference as the score. The given is part of the function where it depends on the same score alone.
 */
final class ScoreFunction {
    /** A score with fewer values is as cheap to keep in the states. */
    private static final long FEWEST_VALUES = 32;

    /** Where the score is read: as itself, or as a comparison of the two sides of which it is the difference. */
    private final List<Expression> uses = new ArrayList<>();

    private final Question question;
    private Expression score;
    private @Nullable Expression filter;
    private boolean isFlipped;
    private Span varying = Span.EMPTY;

    /** Where there is no such score, the value itself is one. */
    ScoreFunction(Question question, Facts facts) {
        this.question = question;
        score = question.value();
        Expression given = question.given();
        if (given != null && findsOneScore(List.of(given, score), facts)) {
            filter = given;
        } else if (!findsOneScore(List.of(score), facts)) {
            uses.clear();
            uses.add(score);
            varying = Span.ANY;
        }
    }

    private boolean findsOneScore(List<Expression> expressions, Facts facts) {
        uses.clear();
        varying = Span.EMPTY;
        for (Expression expression : expressions) {
            findUses(expression);
        }
        for (Expression use : uses) {
            if (!isSame(use, uses.get(0))) {
                return false;
            }
        }
        if (!uses.isEmpty() && uses.get(0) instanceof Expression.Comparison sides) {
            isFlipped = rank(sides.left()) > rank(sides.right());
            Expression first = isFlipped ? sides.right() : sides.left();
            Expression second = isFlipped ? sides.left() : sides.right();
            Expression difference = new Expression.Arithmetic(Operator.MINUS, first, second, question.place());
            // The question itself cannot overflow there, so the difference must not.
            if (!facts.bounds(Monomial.SHORT_WAIT).of(difference).isSafe()) {
                return false;
            }
            score = difference;
        } else if (!uses.isEmpty()) {
            score = uses.get(0);
        }
        return !uses.isEmpty();
    }

    /** Puts the sides of a comparison in one order, so that {@code a > b} and {@code b > a} have the same score. */
    private static int rank(Expression side) {
        return side instanceof Expression.Read read
                ? read.variable().index()
                : side instanceof Expression.Aggregate aggregate
                        ? aggregate.hand().index()
                        : 0;
    }

    private void findUses(Expression expression) {
        List<Expression> open = new ArrayList<>();
        Span constants = Span.EMPTY;
        for (Expression operand : expression.operands()) {
            if (operand instanceof Expression.Constant constant) {
                constants = constants.union(Span.of(constant.value()));
            } else {
                open.add(operand);
            }
        }
        boolean compares = expression instanceof Expression.Comparison || expression instanceof Expression.Within;
        if (isScore(expression)) {
            use(expression, Span.ANY);
        } else if (compares && open.size() == 1 && isScore(open.get(0))) {
            use(open.get(0), constants);
        } else if (expression instanceof Expression.Comparison && open.size() == 2) {
            use(expression, Span.ZERO);
        } else {
            for (Expression operand : open) {
                findUses(operand);
            }
        }
    }

    private void use(Expression use, Span thresholds) {
        uses.add(use);
        varying = varying.union(thresholds.plus(new Span(-1, 1)));
    }

    private static boolean isScore(Expression expression) {
        if (!(expression instanceof Expression.Arithmetic arithmetic)) {
            return expression instanceof Expression.Read || expression instanceof Expression.Aggregate;
        }
        Operator.Linearity linearity = arithmetic.operator().linearity();
        if (arithmetic.left() instanceof Expression.Constant || arithmetic.right() instanceof Expression.Constant) {
            return linearity != Operator.Linearity.NONE && (isScore(arithmetic.left()) || isScore(arithmetic.right()));
        }
        return linearity == Operator.Linearity.SUM || linearity == Operator.Linearity.DIFFERENCE;
    }

    /** Wherever they are written. Two comparisons count as the same if their sides are. */
    private static boolean isSame(Expression a, Expression b) {
        return (a instanceof Expression.Comparison one && b instanceof Expression.Comparison other)
                ? Nodes.isSame(one.left(), other.left()) && Nodes.isSame(one.right(), other.right())
                : Nodes.isSame(a, b);
    }

    Goal goal() {
        return new Goal(filter == null ? question.given() : null, score, true);
    }

    /** Whether the question asks for the score as it is. */
    @SuppressWarnings("ReferenceEquality")
    boolean isIdentity() {
        return filter == null && score == question.value();
    }

    /** At each end of this span and beyond it, the function is constant. */
    Span varying() {
        return varying;
    }

    /** Whether the score has many values and builds up bit by bit, so that its graph is much the smaller one. */
    boolean addsUp(Facts facts) {
        Span values = facts.bounds(Span.ENDLESS).of(score);
        return Span.add(values.low(), FEWEST_VALUES) <= values.high() && addsUp(score, facts, new BitSet());
    }

    private static boolean addsUp(Expression expression, Facts facts, BitSet followed) {
        if (steers(expression, facts)) {
            return false;
        }
        if (expression instanceof Expression.Aggregate aggregate) {
            return switch (aggregate.statistic()) {
                case SUM, COUNT_BETWEEN, TOP, BOTTOM -> true;
                case NTH_HIGHEST, SETS, MOST, MODE, STRAIGHT, ENDS -> false;
            };
        }
        if (expression instanceof Expression.Arithmetic arithmetic) {
            return arithmetic.operator().linearity() != Operator.Linearity.NONE
                    && (addsUp(arithmetic.left(), facts, followed) || addsUp(arithmetic.right(), facts, followed));
        }
        if (!(expression instanceof Expression.Read read)) {
            return false;
        }
        // A variable that is met again is worked out from itself.
        boolean addsUp = followed.get(read.variable().index());
        if (!addsUp) {
            followed.set(read.variable().index());
            for (Statement statement : Nodes.statements(facts.program().body())) {
                addsUp = addsUp
                        || (statement instanceof Statement.Assign assign
                                && assign.variable().equals(read.variable())
                                && addsUp(assign.value(), facts, followed));
            }
        }
        return addsUp;
    }

    /** Whether the trial itself goes by it, so that the states hold it in any case. */
    private static boolean steers(Expression expression, Facts facts) {
        for (Statement statement : Nodes.statements(facts.program().body())) {
            for (Expression read : statement instanceof Statement.If
                    ? Nodes.expressions(statement.expressions())
                    : List.<Expression>of()) {
                if (Nodes.isSame(read, expression)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The question's value at this score; empty where the given fails. */
    OptionalLong at(long scoreValue) {
        Evaluation evaluation = new Evaluation(scoreValue);
        try {
            boolean holds = filter == null || evaluation.of(filter) != 0;
            return holds ? OptionalLong.of(evaluation.of(question.value())) : OptionalLong.empty();
        } catch (ArithmeticException fault) {
            // The question's own graph names the fault.
            throw Declined.unsupported("it may fault");
        }
    }

    private final class Evaluation implements Expression.Visitor<Long> {
        private final long scoreValue;

        Evaluation(long scoreValue) {
            this.scoreValue = scoreValue;
        }

        @SuppressWarnings("ReferenceEquality")
        long of(Expression expression) {
            for (Expression use : uses) {
                if (use == expression) {
                    boolean isDifference = use != score && use instanceof Expression.Comparison;
                    return isDifference
                            ? truth(((Expression.Comparison) use)
                                    .relation()
                                    .holds(isFlipped ? -scoreValue : scoreValue, 0))
                            : scoreValue;
                }
            }
            return expression.accept(this);
        }

        private static long truth(boolean holds) {
            return holds ? 1 : 0;
        }

        @Override
        public Long visit(Expression.Constant constant) {
            return constant.value();
        }

        @Override
        public Long visit(Expression.Read read) {
            throw new IllegalStateException("a variable is read only within the score");
        }

        @Override
        public Long visit(Expression.Aggregate aggregate) {
            throw new IllegalStateException("a hand is read only within the score");
        }

        @Override
        public Long visit(Expression.Arithmetic arithmetic) {
            return arithmetic.operator().apply(of(arithmetic.left()), of(arithmetic.right()));
        }

        @Override
        public Long visit(Expression.Comparison comparison) {
            return truth(comparison.relation().holds(of(comparison.left()), of(comparison.right())));
        }

        @Override
        public Long visit(Expression.Within within) {
            long value = of(within.value());
            return truth(value >= of(within.low()) && value <= of(within.high()));
        }

        @Override
        public Long visit(Expression.Not not) {
            return truth(of(not.condition()) == 0);
        }

        @Override
        public Long visit(Expression.Junction junction) {
            long left = of(junction.left());
            return (left != 0) == junction.needsBoth() ? of(junction.right()) : left;
        }

        @Override
        public Long visit(Expression.Conditional conditional) {
            return of(of(conditional.condition()) != 0 ? conditional.then() : conditional.otherwise());
        }

        @Override
        public Long visit(Expression.Lookup lookup) {
            long key = of(lookup.key());
            if (!lookup.table().has(key)) {
                throw new ArithmeticException(lookup.missing().problem());
            }
            return lookup.table().of(key);
        }
    }
}
