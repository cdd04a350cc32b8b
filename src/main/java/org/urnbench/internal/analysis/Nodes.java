package org.urnbench.internal.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.core.Variable;

/** Lists the parts of a program, and says what each statement writes. */
public final class Nodes {
    private Nodes() {}

    /** The statement and all within it, in the order written. */
    public static List<Statement> statements(Statement root) {
        List<Statement> all = new ArrayList<>();
        collect(root, all);
        return all;
    }

    private static void collect(Statement statement, List<Statement> all) {
        all.add(statement);
        for (Statement child : statement.children()) {
            collect(child, all);
        }
    }

    /** These expressions and all within them, each once. */
    public static List<Expression> expressions(List<Expression> roots) {
        Set<Expression> seen = identitySet();
        List<Expression> all = new ArrayList<>();
        for (int next = -1; next < all.size(); next++) {
            for (Expression operand : next < 0 ? roots : all.get(next).operands()) {
                if (seen.add(operand)) {
                    all.add(operand);
                }
            }
        }
        return all;
    }

    /** Every expression within a statement and some questions. */
    public static List<Expression> expressions(Statement root, List<Question> questions) {
        List<Expression> roots = new ArrayList<>();
        for (Statement statement : statements(root)) {
            roots.addAll(statement.expressions());
        }
        for (Question question : questions) {
            roots.addAll(question.expressions());
        }
        return expressions(roots);
    }

    /** The variable that the statement itself sets. */
    public static @Nullable Variable assigned(Statement statement) {
        if (statement instanceof Statement.Assign assign) {
            return assign.variable();
        } else if (statement instanceof Statement.Pick pick) {
            return pick.variable();
        } else if (statement instanceof Statement.Uniform uniform) {
            return uniform.variable();
        }
        return statement instanceof Statement.Chance chance ? chance.variable() : null;
    }

    /** The hands that the statement itself may change. One may be listed twice. */
    public static List<Hand> changed(Statement statement) {
        if (statement instanceof Statement.Draw draw) {
            List<Hand> hands = new ArrayList<>(draw.into());
            for (Hand source : draw.from()) {
                if (draw.growthOf(source) != 0) {
                    hands.add(source);
                }
            }
            return hands;
        } else if (statement instanceof Statement.Clear clear) {
            return List.of(clear.hand());
        } else if (statement instanceof Statement.Push push) {
            return List.of(push.hand());
        } else if (statement instanceof Statement.PushAll pushAll) {
            return List.of(pushAll.hand());
        } else if (statement instanceof Statement.Remove remove) {
            return List.of(remove.hand());
        }
        return statement instanceof Statement.Discard discard ? List.of(discard.hand()) : List.of();
    }

    /** The exits within a statement that leave it. */
    public static List<Statement.Exit> exits(Statement root) {
        Set<Section> inner = new HashSet<>();
        List<Statement.Exit> exits = new ArrayList<>();
        for (Statement statement : statements(root)) {
            if (statement instanceof Statement.Block block && block.section() != null) {
                inner.add(block.section());
            } else if (statement instanceof Statement.Exit exit && !inner.contains(exit.section())) {
                exits.add(exit);
            }
        }
        return exits;
    }

    /** The hand, if the expression is its number of balls. */
    public static @Nullable Hand measured(Expression expression) {
        return expression instanceof Expression.Aggregate aggregate
                        && aggregate.statistic() == Statistic.SUM
                        && aggregate.view().equals(BallMap.ONE)
                ? aggregate.hand()
                : null;
    }

    /** Whether the operator itself could fail where the program does not evaluate it, even if overflow may wrap. */
    public static boolean mayFailOutOfPlace(Expression part) {
        return part instanceof Expression.Arithmetic arithmetic
                && (arithmetic.operator() == Operator.POWER
                        || (arithmetic.operator().divides()
                                && !(arithmetic.right() instanceof Expression.Constant divisor
                                        && divisor.value() != 0)));
    }

    /** Whether it is written as {@code x += ...} or {@code x -= ...}. */
    public static boolean adds(Statement statement) {
        return statement instanceof Statement.Assign assign
                && assign.value() instanceof Expression.Arithmetic sum
                && (sum.operator() == Operator.PLUS || sum.operator() == Operator.MINUS)
                && sum.left() instanceof Expression.Read read
                && read.variable().equals(assign.variable());
    }

    static <T> Set<T> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }

    /** Equal for formulas that are written alike, wherever they stand. */
    static List<Object> formOf(Expression expression) {
        List<Object> form = new ArrayList<>(List.of(expression.getClass()));
        if (expression instanceof Expression.Arithmetic arithmetic) {
            form.add(arithmetic.operator());
        } else if (expression instanceof Expression.Comparison comparison) {
            form.add(comparison.relation());
        } else if (expression instanceof Expression.Junction junction) {
            form.add(junction.needsBoth());
        } else if (expression instanceof Expression.Lookup lookup) {
            form.add(lookup.table());
        } else if (expression instanceof Expression.Aggregate aggregate) {
            form.addAll(List.of(aggregate.statistic(), aggregate.hand(), aggregate.view()));
        } else if (expression.operands().isEmpty()) {
            form.add(expression);
        }
        expression.operands().forEach(operand -> form.add(formOf(operand)));
        return form;
    }

    public static boolean isSame(Expression a, Expression b) {
        return a.getClass() == b.getClass() && formOf(a).equals(formOf(b));
    }
}
