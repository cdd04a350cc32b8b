package org.urnbench.internal.engine.compiled;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.LinearForm;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Relation;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Variable;
import org.urnbench.internal.engine.compiled.hands.Ball;
import org.urnbench.internal.engine.compiled.hands.BallSets;
import org.urnbench.internal.engine.compiled.hands.GeneralHand;
import org.urnbench.internal.engine.compiled.hands.HandForm;
import org.urnbench.internal.engine.compiled.hands.Hands;
import org.urnbench.internal.engine.compiled.hands.TrackedHand;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.MapCode;

/** Writes the code of expressions. Conditions are worked out by arithmetic; it branches only past a fault, or a part that seldom matters. */
final class ExpressionWriter implements Expression.Visitor<String> {
    private final Code code;
    private final Bounds bounds;
    private final Hands hands;
    private final LoopCost cost;
    private final Map<Variable, String> variables = new LinkedHashMap<>();

    /** Sums such as {@code win - lose} that are read in a loop, and so get a counter of their own. */
    private final IdentityHashMap<Expression, LinearForm> counted = new IdentityHashMap<>();

    ExpressionWriter(Code code, LoopCost cost, Hands hands) {
        this.code = code;
        this.cost = cost;
        bounds = cost.bounds;
        this.hands = hands;
    }

    /** Tells the hands what it will read of them. */
    void announce(Expression expression, boolean inLoop) {
        if (inLoop && expression instanceof Expression.Arithmetic && !bounds.mayFault(expression)) {
            LinearForm form = LinearForm.of(expression, bounds);
            if (form.others().isEmpty() && form.sums().size() == 1) {
                form.sums().forEach(hands::requireSum);
                counted.put(expression, form);
                return;
            }
        } else if (expression instanceof Expression.Aggregate aggregate) {
            hands.announce(aggregate, inLoop);
        }
        for (Expression operand : expression.operands()) {
            announce(operand, inLoop);
        }
    }

    /** Declares those that a statement sets, at 0. */
    void startVariables(Statement body) {
        variables.clear();
        Nodes.statements(body).stream()
                .map(Nodes::assigned)
                .filter(Objects::nonNull)
                .forEach(variable -> variables.computeIfAbsent(variable, unused -> code.let("0L")));
    }

    String variable(Variable variable) {
        return variables.getOrDefault(variable, "0L");
    }

    /** Writes what is needed, and returns a long that holds until a variable is set. */
    String value(Expression expression) {
        return expression.accept(this);
    }

    List<String> values(List<Expression> expressions) {
        return expressions.stream().map(this::value).toList();
    }

    /** Whether it may be worked out where the program would not, and its bounds need not hold. */
    boolean isHarmless(Expression expression) {
        return !bounds.mayFault(expression)
                && Nodes.expressions(List.of(expression)).stream()
                        .noneMatch(part -> part instanceof Expression.Aggregate aggregate
                                ? hands.of(aggregate.hand()) instanceof GeneralHand
                                : Nodes.mayFailOutOfPlace(part));
    }

    /** A Java condition. It reads a variable, since Janino refuses code that a constant makes unreachable. */
    String test(Expression condition, boolean truth) {
        String test = condition instanceof Expression.Comparison comparison
                ? code.let(value(comparison.left())) + " "
                        + comparison.relation().symbol() + " " + value(comparison.right())
                : condition instanceof Expression.Read
                        ? code.let(value(condition)) + " != 0L"
                        : code.let(sign(condition)) + " < 0L";
        return truth ? test : "!(" + test + ")";
    }

    /** A long that is negative when the condition holds. Signs combine more cheaply than 0 and 1. */
    String sign(Expression condition) {
        if (condition instanceof Expression.Comparison comparison) {
            String quicker = byLevels(comparison);
            return quicker != null
                    ? quicker
                    : compare(comparison.left(), value(comparison.left()), comparison.relation(), comparison.right());
        } else if (condition instanceof Expression.Within within) {
            String value = value(within.value());
            String above = compare(within.value(), value, Relation.AT_LEAST, within.low());
            return join(
                    above,
                    true,
                    isHarmless(within.high()),
                    () -> compare(within.value(), value, Relation.AT_MOST, within.high()));
        } else if (condition instanceof Expression.Not not) {
            return code.let("~$", sign(not.condition()));
        } else if (condition instanceof Expression.Junction junction) {
            boolean skips = code.mask() == null
                    && cost.prefersToSkip(junction.right(), junction.left(), junction.needsBoth() ? 1 : 0);
            return join(
                    sign(junction.left()),
                    junction.needsBoth(),
                    !skips && isHarmless(junction.right()),
                    () -> sign(junction.right()));
        }
        return code.let("-$", value(condition));
    }

    /** A long with all bits set when the condition holds, and otherwise none. */
    String mask(Expression condition) {
        return condition instanceof Expression.Read || condition instanceof Expression.Lookup
                ? sign(condition)
                : code.let("$ >> 63", sign(condition));
    }

    /** The sign of a comparison of an aggregate with a constant, if its hand can tell which levels it reaches. */
    private @Nullable String byLevels(Expression.Comparison comparison) {
        if (!(comparison.left() instanceof Expression.Aggregate aggregate
                && comparison.right() instanceof Expression.Constant level
                && bounds.of(level).isSafe())) {
            return null;
        }
        HandForm hand = hands.of(aggregate.hand());
        String atLeast = hand.reaches(aggregate, level.value());
        String above = level.value() >= bounds.of(aggregate).high() ? "0L" : hand.reaches(aggregate, level.value() + 1);
        return atLeast == null || above == null
                ? null
                : code.let(
                        switch (comparison.relation()) {
                            case LESS -> "~" + atLeast;
                            case AT_LEAST -> atLeast;
                            case GREATER -> above;
                            case AT_MOST -> "~" + above;
                            case EQUAL -> atLeast + " & ~" + above;
                            case UNEQUAL -> "~" + atLeast + " | " + above;
                        });
    }

    private String compare(Expression leftSide, String left, Relation relation, Expression rightSide) {
        String right = value(rightSide);
        Span both = bounds.of(leftSide).union(bounds.of(rightSide));
        if (!both.isSafe()) {
            return code.let("$ $ $ ? -1L : 0L", left, relation.symbol(), right);
        }
        String differ = both.low() >= 0
                ? Code.fill("-($ ^ $)", left, right)
                : Code.fill("($ - $ | $ - $)", left, right, right, left);
        return code.let(
                switch (relation) {
                    case LESS -> left + " - " + right;
                    case GREATER -> right + " - " + left;
                    case AT_LEAST -> right + " - 1L - " + left;
                    case AT_MOST -> left + " - (" + right + " + 1L)";
                    case UNEQUAL -> differ;
                    case EQUAL -> both.low() >= 0 ? Code.fill("($ ^ $) - 1L", left, right) : "~" + differ;
                });
    }

    private String join(String left, boolean both, boolean always, Supplier<String> right) {
        if (always) {
            return code.let("$ $ $", left, both ? "&" : "|", right.get());
        }
        String result = code.let(left);
        code.block(Code.fill("if ($ $ 0L)", result, both ? "<" : ">="), () -> code.line("$ = $;", result, right.get()));
        return result;
    }

    private String truth(Expression condition) {
        return code.let("$ >>> 63", sign(condition));
    }

    @Override
    public String visit(Expression.Constant constant) {
        return Code.literal(constant.value());
    }

    @Override
    public String visit(Expression.Read read) {
        return variable(read.variable());
    }

    @Override
    public String visit(Expression.Arithmetic arithmetic) {
        LinearForm form = counted.get(arithmetic);
        Map.Entry<Hand, BallMap> sum =
                form == null ? null : form.sums().entrySet().iterator().next();
        if (form != null && sum != null && hands.of(sum.getKey()) instanceof TrackedHand hand) {
            return code.let("$ + $", hand.sum(sum.getValue()), form.constant());
        }
        String left = value(arithmetic.left());
        String right = value(arithmetic.right());
        Operator operator = arithmetic.operator();
        Span both = bounds.of(arithmetic.left()).union(bounds.of(arithmetic.right()));
        String general = Code.fill("$.$.apply($, $)", Operator.class.getName(), operator.name(), left, right);
        if (operator == Operator.MIN || operator == Operator.MAX) {
            return code.extreme(operator == Operator.MAX, left, right, both);
        } else if (operator.divides()
                && both.isSafe()
                && arithmetic.right() instanceof Expression.Constant divisor
                && divisor.value() > 0) {
            String quotient = quotient(left, bounds.of(arithmetic.left()), divisor.value());
            return operator == Operator.QUOTIENT ? quotient : code.let("$ - $ * $", left, quotient, right);
        } else if (!bounds.mayFaultItself(arithmetic)) {
            return code.let(
                    switch (operator) {
                        case PLUS, MINUS, TIMES -> left + " " + operator.symbol() + " " + right;
                        case QUOTIENT -> Code.fill(both.low() >= 0 ? "$ / $" : "Math.floorDiv($, $)", left, right);
                        case REMAINDER -> Code.fill(both.low() >= 0 ? "$ % $" : "Math.floorMod($, $)", left, right);
                        case POWER, MIN, MAX -> general;
                    });
        } else if (operator.divides()) {
            code.raiseIf(code.let(right) + " == 0L", () -> arithmetic.fault(0).raise());
        }
        String exact = switch (operator) {
            case PLUS -> Code.fill("Math.addExact($, $)", left, right);
            case MINUS -> Code.fill("Math.subtractExact($, $)", left, right);
            case TIMES -> Code.fill("Math.multiplyExact($, $)", left, right);
            case QUOTIENT, REMAINDER, POWER, MIN, MAX -> general;
        };
        String result = code.let("0L");
        code.line(
                "try { $ = $; } catch (ArithmeticException e) { $ }",
                result,
                exact,
                code.raise(() -> arithmetic.fault(1).raise()));
        return result;
    }

    /** Rounds down without the branch that {@link Math#floorDiv} makes on the sign. */
    private String quotient(String value, Span values, long divisor) {
        if (Long.bitCount(divisor) == 1) {
            return code.let("$ >> $", value, Long.numberOfTrailingZeros(divisor));
        } else if (values.low() >= 0 && values.high() < 2 * divisor) {
            return code.let("($ - $) >>> 63", divisor - 1, value);
        }
        return code.let("($ - ($ >> 63 & $)) / $", value, value, values.low() < 0 ? divisor - 1 : 0L, divisor);
    }

    @Override
    public String visit(Expression.Comparison comparison) {
        return truth(comparison);
    }

    @Override
    public String visit(Expression.Within within) {
        return truth(within);
    }

    @Override
    public String visit(Expression.Not not) {
        return truth(not);
    }

    @Override
    public String visit(Expression.Junction junction) {
        return truth(junction);
    }

    @Override
    public String visit(Expression.Conditional conditional) {
        if (isHarmless(conditional.then()) && isHarmless(conditional.otherwise())) {
            String holds = mask(conditional.condition());
            String otherwise = value(conditional.otherwise());
            return code.let("$ ^ ($ ^ $) & $", otherwise, otherwise, value(conditional.then()), holds);
        }
        String result = code.let("0L");
        code.branch(
                test(conditional.condition(), true),
                () -> code.line("$ = $;", result, value(conditional.then())),
                () -> code.line("$ = $;", result, value(conditional.otherwise())));
        return result;
    }

    @Override
    public String visit(Expression.Lookup lookup) {
        String key = value(lookup.key());
        BallMap keys = BallSets.of(List.of(bounds.of(lookup.key())));
        if (bounds.mayFaultItself(lookup)) {
            String has = Ball.at(code, keys, key)
                    .through(BallSets.domain(lookup.table()).then(BallMap.ONE));
            code.raiseIf(code.let(has) + " == 0L", lookup.missing()::raise);
        }
        return code.let(MapCode.of(code, keys.then(lookup.table()), key));
    }

    @Override
    public String visit(Expression.Aggregate aggregate) {
        List<String> arguments = values(aggregate.operands());
        return hands.of(aggregate.hand()).read(aggregate, arguments);
    }
}
