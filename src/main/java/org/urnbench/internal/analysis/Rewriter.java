package org.urnbench.internal.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.core.Statement;

/** Copies a program node by node. A pass of the {@link Simplifier} overrides the forms that it changes. */
class Rewriter implements Statement.Visitor<Statement>, Expression.Visitor<Expression> {
    /** Whether the copy differs from the original. */
    boolean changed;

    /** Nodes that one statement shares stay shared. */
    private IdentityHashMap<Expression, Expression> copies = new IdentityHashMap<>();

    Program rewrite(Program program) {
        Statement.Block body = block(program.body());
        List<Question> questions = new ArrayList<>();
        for (Question question : program.questions()) {
            questions.add(question(question));
        }
        return program.with(body, questions);
    }

    final Question question(Question question) {
        return new Question(
                question.name(),
                question.given() == null ? null : root(question.given()),
                root(question.value()),
                question.divisor() == null ? null : root(question.divisor()),
                question.isProbability(),
                question.place());
    }

    Statement statement(Statement statement) {
        return statement.accept(this);
    }

    Expression expression(Expression expression) {
        return expression.accept(this);
    }

    Hand hand(Hand hand) {
        return hand;
    }

    Section section(Section section) {
        return section;
    }

    final Statement.Block block(Statement.Block block) {
        Statement copy = statement(block);
        return copy instanceof Statement.Block whole ? whole : sequence(List.of(copy));
    }

    final Expression root(Expression expression) {
        copies = new IdentityHashMap<>(4);
        return operand(expression);
    }

    final Expression operand(Expression expression) {
        Expression copy = copies.get(expression);
        if (copy == null) {
            copy = expression(expression);
            copies.put(expression, copy);
        }
        return copy;
    }

    final List<Expression> operands(List<Expression> expressions) {
        List<Expression> all = new ArrayList<>();
        for (Expression expression : expressions) {
            all.add(operand(expression));
        }
        return all;
    }

    private List<Expression> roots(List<Expression> expressions) {
        copies = new IdentityHashMap<>(4);
        return operands(expressions);
    }

    private List<Hand> hands(List<Hand> hands) {
        List<Hand> all = new ArrayList<>();
        for (Hand hand : hands) {
            all.add(hand(hand));
        }
        return all;
    }

    /** Notes a change. */
    final <T> T instead(T replacement) {
        changed = true;
        return replacement;
    }

    final Statement nothing() {
        return instead(sequence(List.of()));
    }

    /** Opens the blocks among them that have no section. */
    static Statement.Block sequence(List<Statement> statements) {
        List<Statement> all = new ArrayList<>();
        for (Statement statement : statements) {
            boolean opens = statement instanceof Statement.Block block && block.section() == null;
            all.addAll(opens ? statement.children() : List.of(statement));
        }
        return new Statement.Block(null, all);
    }

    @Override
    public Statement visit(Statement.Block block) {
        Section section = block.section() == null ? null : section(block.section());
        List<Statement> children = new ArrayList<>();
        for (Statement child : block.children()) {
            children.add(statement(child));
        }
        return new Statement.Block(section, sequence(children).children());
    }

    @Override
    public Statement visit(Statement.Exit exit) {
        return new Statement.Exit(section(exit.section()));
    }

    @Override
    public Statement visit(Statement.If branch) {
        return new Statement.If(root(branch.condition()), block(branch.then()), block(branch.otherwise()));
    }

    @Override
    public Statement visit(Statement.Loop loop) {
        return new Statement.Loop(loop.times() == null ? null : root(loop.times()), block(loop.body()), loop.endless());
    }

    @Override
    public Statement visit(Statement.Fail fail) {
        return new Statement.Fail(fail.fault());
    }

    @Override
    public Statement visit(Statement.Spend spend) {
        return new Statement.Spend(root(spend.amount()), spend.tooMany());
    }

    @Override
    public Statement visit(Statement.Assign assign) {
        return new Statement.Assign(assign.variable(), root(assign.value()));
    }

    @Override
    public Statement visit(Statement.Pick pick) {
        return new Statement.Pick(pick.variable(), roots(pick.weights()), pick.allZero());
    }

    @Override
    public Statement visit(Statement.Uniform uniform) {
        return new Statement.Uniform(uniform.variable(), root(uniform.bound()));
    }

    @Override
    public Statement visit(Statement.Chance chance) {
        return new Statement.Chance(chance.variable(), root(chance.numerator()), root(chance.denominator()));
    }

    @Override
    public Statement visit(Statement.Draw draw) {
        return new Statement.Draw(
                hands(draw.from()),
                root(draw.which()),
                root(draw.count()),
                draw.growth(),
                hands(draw.into()),
                draw.dry(),
                draw.full());
    }

    @Override
    public Statement visit(Statement.Clear clear) {
        return new Statement.Clear(hand(clear.hand()));
    }

    @Override
    public Statement visit(Statement.Push push) {
        return new Statement.Push(hand(push.hand()), root(push.ball()), root(push.copies()), push.full());
    }

    @Override
    public Statement visit(Statement.PushAll pushAll) {
        return new Statement.PushAll(hand(pushAll.hand()), hand(pushAll.from()), pushAll.view(), pushAll.full());
    }

    @Override
    public Statement visit(Statement.Remove remove) {
        return new Statement.Remove(hand(remove.hand()), root(remove.ball()), remove.missing());
    }

    @Override
    public Statement visit(Statement.Discard discard) {
        return new Statement.Discard(hand(discard.hand()), discard.key(), discard.rule(), roots(discard.expressions()));
    }

    @Override
    public Expression visit(Expression.Constant constant) {
        return new Expression.Constant(constant.value());
    }

    @Override
    public Expression visit(Expression.Read read) {
        return new Expression.Read(read.variable());
    }

    @Override
    public Expression visit(Expression.Arithmetic arithmetic) {
        return new Expression.Arithmetic(
                arithmetic.operator(), operand(arithmetic.left()), operand(arithmetic.right()), arithmetic.place());
    }

    @Override
    public Expression visit(Expression.Comparison comparison) {
        return new Expression.Comparison(
                comparison.relation(), operand(comparison.left()), operand(comparison.right()));
    }

    @Override
    public Expression visit(Expression.Within within) {
        return new Expression.Within(operand(within.value()), operand(within.low()), operand(within.high()));
    }

    @Override
    public Expression visit(Expression.Not not) {
        return new Expression.Not(operand(not.condition()));
    }

    @Override
    public Expression visit(Expression.Junction junction) {
        return new Expression.Junction(junction.needsBoth(), operand(junction.left()), operand(junction.right()));
    }

    @Override
    public Expression visit(Expression.Conditional choice) {
        return new Expression.Conditional(
                operand(choice.condition()), operand(choice.then()), operand(choice.otherwise()));
    }

    @Override
    public Expression visit(Expression.Lookup lookup) {
        return new Expression.Lookup(lookup.table(), operand(lookup.key()), lookup.missing());
    }

    @Override
    public Expression visit(Expression.Aggregate aggregate) {
        return new Expression.Aggregate(
                aggregate.statistic(),
                hand(aggregate.hand()),
                aggregate.view(),
                operands(aggregate.operands()),
                aggregate.tooFew());
    }
}
