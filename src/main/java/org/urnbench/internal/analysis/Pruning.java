package org.urnbench.internal.analysis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Place;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.core.Variable;

/** Takes out what the bounds decide: values, branches, code that is not reached, and writes that change nothing. */
final class Pruning extends Rewriter {
    private final Bounds bounds;

    /** For an operator that cannot fault. */
    private final Place place;

    Pruning(Program program, Bounds bounds) {
        place = program.outOfMemory().place();
        this.bounds = bounds;
    }

    /** Whether it has one value, and need not be evaluated for a fault. */
    private boolean isKnown(Expression expression) {
        Span span = bounds.of(expression);
        return span.isSingle() && span.isSafe() && !bounds.mayFault(expression);
    }

    private boolean is(Expression expression, long value) {
        return isKnown(expression) && bounds.of(expression).low() == value;
    }

    @Override
    Expression expression(Expression expression) {
        return isKnown(expression) && !(expression instanceof Expression.Constant)
                ? instead(new Expression.Constant(bounds.of(expression).low()))
                : super.expression(expression);
    }

    @Override
    public Expression visit(Expression.Arithmetic arithmetic) {
        Expression left = arithmetic.left();
        Expression right = arithmetic.right();
        Expression alone = switch (arithmetic.operator()) {
            case PLUS -> is(right, 0) ? left : is(left, 0) ? right : null;
            case MINUS -> is(right, 0) ? left : null;
            case TIMES -> is(right, 1) ? left : is(left, 1) ? right : null;
            case QUOTIENT, POWER -> is(right, 1) ? left : null;
            case REMAINDER ->
                isKnown(right) && new Span(0, bounds.of(right).low() - 1).covers(bounds.of(left)) ? left : null;
            case MIN -> isAtMost(left, right, right) ? left : isAtMost(right, left, left) ? right : null;
            case MAX -> isAtMost(right, left, right) ? left : isAtMost(left, right, left) ? right : null;
        };
        return alone == null ? super.visit(arithmetic) : instead(operand(alone));
    }

    private boolean isAtMost(Expression low, Expression high, Expression dropped) {
        return !bounds.mayFault(dropped)
                && bounds.of(dropped).isSafe()
                && bounds.of(low).high() <= bounds.of(high).low();
    }

    @Override
    public Expression visit(Expression.Junction junction) {
        long idle = junction.needsBoth() ? 1 : 0;
        if (is(junction.left(), idle) || is(junction.right(), idle)) {
            return instead(operand(is(junction.left(), idle) ? junction.right() : junction.left()));
        }
        return super.visit(junction);
    }

    @Override
    public Expression visit(Expression.Conditional choice) {
        if (isKnown(choice.condition())) {
            return instead(operand(is(choice.condition(), 0) ? choice.otherwise() : choice.then()));
        }
        Expression lookup = bounds.mayFault(choice) ? null : asOneLookup(choice);
        if (lookup != null) {
            return instead(lookup);
        }
        return is(choice.then(), 1) && is(choice.otherwise(), 0)
                ? instead(operand(choice.condition()))
                : super.visit(choice);
    }

    /** {@code t[x] if x in t else x}, or else a constant. */
    private static @Nullable Expression asOneLookup(Expression.Conditional choice) {
        if (choice.condition() instanceof Expression.Lookup test
                && test.key() instanceof Expression.Read key
                && ValueSets.isFlat(test.table())
                && choice.then() instanceof Expression.Lookup entry
                && reads(entry.key(), key.variable())) {
            BallMap rest = choice.otherwise() instanceof Expression.Constant constant
                    ? BallMap.constant(constant.value())
                    : reads(choice.otherwise(), key.variable()) ? BallMap.IDENTITY : null;
            BallMap listed = ValueSets.where(test.table(), true).then(entry.table());
            return rest == null
                    ? null
                    : new Expression.Lookup(listed.orElse(rest), new Expression.Read(key.variable()), entry.missing());
        }
        return null;
    }

    private static boolean reads(Expression expression, Variable variable) {
        return expression instanceof Expression.Read read && read.variable() == variable;
    }

    @Override
    public Expression visit(Expression.Aggregate aggregate) {
        boolean countsAll =
                aggregate.statistic() == Statistic.SUM && !aggregate.view().equals(BallMap.ONE);
        for (Span balls : countsAll ? bounds.balls(aggregate.hand()) : List.<Span>of()) {
            BallMap.Piece piece = aggregate.view().pieceOf(balls.low());
            countsAll &= piece != null && piece.last() >= balls.high() && piece.slope() == 0 && piece.offset() == 1;
        }
        return countsAll
                ? instead(new Expression.Aggregate(
                        Statistic.SUM, aggregate.hand(), BallMap.ONE, List.of(), aggregate.tooFew()))
                : super.visit(aggregate);
    }

    @Override
    Statement statement(Statement statement) {
        boolean isEmpty =
                statement instanceof Statement.Block && statement.children().isEmpty();
        return bounds.isReached(statement) || isEmpty ? super.statement(statement) : nothing();
    }

    @Override
    public Statement visit(Statement.If branch) {
        if (isKnown(branch.condition())) {
            return instead(block(is(branch.condition(), 0) ? branch.otherwise() : branch.then()));
        }
        if (branch.condition() instanceof Expression.Comparison test
                && test.relation().holds(1, 0) != test.relation().holds(-1, 0)
                && branch.otherwise().children().isEmpty()
                && branch.then().children().size() == 1
                && branch.then().children().get(0) instanceof Statement.Assign update) {
            // As in "if x > best: best = x".
            boolean isLeft = reads(test.left(), update.variable());
            if ((update.value() instanceof Expression.Read || update.value() instanceof Expression.Aggregate)
                    && Nodes.isSame(isLeft ? test.right() : test.left(), update.value())
                    && (isLeft || reads(test.right(), update.variable()))) {
                Operator extreme = test.relation().holds(1, 0) == isLeft ? Operator.MIN : Operator.MAX;
                Expression value = new Expression.Arithmetic(extreme, root(test.left()), root(test.right()), place);
                return instead(new Statement.Assign(update.variable(), value));
            }
        }
        return super.visit(branch);
    }

    @Override
    public Statement visit(Statement.Loop loop) {
        if (loop.times() != null
                && isKnown(loop.times())
                && bounds.of(loop.times()).low() <= 1) {
            return instead(block(loop.body()));
        }
        return super.visit(loop);
    }

    @Override
    public Statement visit(Statement.Spend spend) {
        return is(spend.amount(), 0) ? nothing() : super.visit(spend);
    }

    @Override
    public Statement visit(Statement.Assign assign) {
        Span before = bounds.valueBefore(assign, assign.variable());
        boolean keeps =
                (before.isSingle() && is(assign.value(), before.low())) || reads(assign.value(), assign.variable());
        return keeps ? nothing() : super.visit(assign);
    }

    @Override
    public Statement visit(Statement.Draw draw) {
        return is(draw.count(), 0) && !bounds.mayFault(draw) ? nothing() : super.visit(draw);
    }

    @Override
    public Statement visit(Statement.Clear clear) {
        return bounds.sizeBefore(clear, clear.hand()).high() == 0 ? nothing() : super.visit(clear);
    }

    @Override
    public Statement visit(Statement.PushAll pushAll) {
        return bounds.sizeBefore(pushAll, pushAll.from()).high() == 0 ? nothing() : super.visit(pushAll);
    }
}
