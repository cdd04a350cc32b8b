package org.urnbench.internal.analysis;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Relation;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.core.Variable;

/**
 * Writes the body of a {@link Stretch}. A formula over cells that the stretch has not changed yet becomes an input, since
 * it mostly has fewer values than they do: {@code min(armies, 3)} has three, however large the armies are.
 */
final class Hoisting extends Rewriter {
    /** By the form of their value, so that a formula written twice is one input. */
    final Map<List<Object>, Stretch.Input> inputs = new LinkedHashMap<>();

    private final Bounds bounds;
    private final LiveCells cells;
    private final BitSet known;
    private final int firstHolder;
    private final BitSet written = new BitSet();
    private int guards;

    /** The {@code known} cells are inputs themselves. New variables are numbered from {@code firstHolder}. */
    Hoisting(Bounds bounds, LiveCells cells, BitSet known, int firstHolder) {
        this.bounds = bounds;
        this.cells = cells;
        this.known = known;
        this.firstHolder = firstHolder;
    }

    @Override
    Statement statement(Statement statement) {
        // What follows a way out, a fault too, has bounds that count on it not being taken.
        guards += bounds.mayFault(statement) ? 1 : 0;
        Statement copy = statement.accept(this);
        if (statement.children().isEmpty()) {
            written.or(cells.writtenBy(statement));
        }
        guards += statement instanceof Statement.Exit ? 1 : 0;
        return copy;
    }

    @Override
    Expression expression(Expression expression) {
        BitSet read = cells.readBy(expression);
        boolean isEarly = !read.intersects(written);
        read.andNot(known);
        if (!isEarly
                || read.isEmpty()
                || bounds.mayFault(expression)
                || expression instanceof Expression.Read
                || (guards > 0 && !isSafe(expression))) {
            boolean chooses = expression instanceof Expression.Junction
                    || expression instanceof Expression.Conditional
                    || expression instanceof Expression.Within;
            return chooses ? guarded(() -> expression.accept(this)) : expression.accept(this);
        }
        Span span = bounds.of(expression).isEmpty() ? Span.ZERO : bounds.of(expression);
        Stretch.Input input = inputs.merge(
                Nodes.formOf(expression),
                new Stretch.Input(expression, new Variable(firstHolder + inputs.size(), ""), span, guards > 0),
                (first, again) -> new Stretch.Input(
                        first.value(), first.holder(), first.span().union(span), first.isGuarded()));
        return new Expression.Read(input.holder());
    }

    /** Whether it can be worked out where its guard does not hold. */
    private boolean isSafe(Expression expression) {
        for (Expression part : Nodes.expressions(List.of(expression))) {
            boolean mayFail = part instanceof Expression.Aggregate aggregate
                    ? aggregate.statistic() != Statistic.SUM
                            || !bounds.size(aggregate.hand())
                                    .times(bounds.values(aggregate))
                                    .isSafe()
                    : Nodes.mayFailOutOfPlace(part);
            if (mayFail) {
                return false;
            }
        }
        return true;
    }

    private <T> T guarded(Supplier<T> copier) {
        guards++;
        T copy = copier.get();
        guards--;
        return copy;
    }

    @Override
    public Statement visit(Statement.If branch) {
        Expression condition = root(branch.condition());
        BitSet before = (BitSet) written.clone();
        Statement.Block then = guarded(() -> block(branch.then()));
        BitSet afterThen = (BitSet) written.clone();
        written.and(before);
        Statement.Block otherwise = guarded(() -> block(branch.otherwise()));
        written.or(afterThen);
        return new Statement.If(condition, then, otherwise);
    }

    @Override
    public Statement visit(Statement.Loop loop) {
        Expression times = loop.times() == null ? null : root(loop.times());
        written.or(cells.writtenBy(loop));
        return new Statement.Loop(times, guarded(() -> block(loop.body())), loop.endless());
    }

    @Override
    public Statement visit(Statement.Assign assign) {
        return Nodes.adds(assign) && assign.value() instanceof Expression.Arithmetic sum
                ? new Statement.Assign(
                        assign.variable(),
                        new Expression.Arithmetic(sum.operator(), sum.left(), root(sum.right()), sum.place()))
                : super.visit(assign);
    }

    /** Its denominator is the same every time, so a chance is a throw of a die with that many faces. */
    @Override
    public Statement visit(Statement.Chance chance) {
        Variable face = new Variable(firstHolder - 1, "");
        return sequence(List.of(
                new Statement.Uniform(
                        face,
                        new Expression.Constant(bounds.of(chance.denominator()).low())),
                new Statement.Assign(
                        chance.variable(),
                        new Expression.Comparison(
                                Relation.LESS, new Expression.Read(face), root(chance.numerator())))));
    }
}
