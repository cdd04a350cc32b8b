package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.analysis.Stretch;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Variable;
import org.urnbench.internal.engine.compiled.hands.Ball;
import org.urnbench.internal.engine.compiled.hands.BallSets;
import org.urnbench.internal.engine.compiled.hands.Hands;
import org.urnbench.internal.engine.compiled.hands.TrackedHand;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.MapCode;
import org.urnbench.internal.engine.compiled.source.RandomCode;

/**
 * Writes the code of statements. Where a branch would often be mispredicted and there is little to skip, both sides run,
 * each under a mask that says whether it takes effect.
 */
final class StatementWriter implements Statement.Visitor<Boolean> {
    private final Code code;
    private final Bounds bounds;
    private final RandomCode random;
    private final Hands hands;
    private final ExpressionWriter expressions;
    private final LoopCost cost;
    private final Repeater repeater;
    private final LateCounts lateCounts;
    private final Set<Section> exited = new HashSet<>();
    private final Set<Variable> branchedOn = new HashSet<>();
    private final Map<Section, String> labels = new HashMap<>();

    /** For each block under a mask, the mask of having left it. */
    private final Map<Section, String> left = new HashMap<>();

    private final IdentityHashMap<Statement, Supplier<@Nullable String>> endsOfWaits = new IdentityHashMap<>();

    /** Whether the innermost loop has no count. */
    private boolean isWaiting;

    final DrawLimit limit;

    StatementWriter(
            Code code, RandomCode random, Hands hands, ExpressionWriter expressions, LoopCost cost, int unroll) {
        this.code = code;
        this.random = random;
        this.hands = hands;
        this.expressions = expressions;
        this.cost = cost;
        bounds = cost.bounds;
        repeater = new Repeater(code, unroll);
        lateCounts = new LateCounts(hands, cost, endsOfWaits.keySet());
        limit = new DrawLimit(code);
    }

    /** Tells the hands what the statement, inside so many loops, will read of them. */
    void announce(Statement statement, int loops) {
        Tabulation.Choice table = cost.tables.of(statement);
        if (table != null) {
            Nodes.exits(statement).forEach(exit -> exited.add(exit.section()));
            table.stretch().inputs().forEach(input -> expressions.announce(input.value(), loops > 0));
            return;
        } else if (statement instanceof Statement.Exit exit) {
            exited.add(exit.section());
        } else if (statement instanceof Statement.If branch
                && branch.condition() instanceof Expression.Read read
                && !cost.prefersMasks(branch)) {
            branchedOn.add(read.variable());
        } else if (statement instanceof Statement.Loop loop && loops == 0) {
            findWait(cost.tables.parts(loop.body()));
        }
        if (!endsOfWaits.containsKey(statement)) {
            statement.expressions().forEach(expression -> expressions.announce(expression, loops > 0));
        }
        cost.tables
                .parts(statement)
                .forEach(child -> announce(child, loops + (statement instanceof Statement.Loop ? 1 : 0)));
    }

    private void findWait(List<Statement> round) {
        int size = round.size();
        if (size >= 2
                && round.get(size - 2) instanceof Statement.Draw draw
                && !draw.into().isEmpty()
                && bounds.of(draw.count()).equals(Span.of(1))
                && round.get(size - 1) instanceof Statement.If exit
                && onlyExit(exit.then()) != null
                && exit.otherwise().children().isEmpty()) {
            Supplier<String> test = hands.endOfWait(draw, exit);
            if (test != null) {
                endsOfWaits.put(exit, () -> hands.of(draw.into().get(0)) instanceof TrackedHand ? test.get() : null);
            }
        }
    }

    private static Statement.@Nullable Exit onlyExit(Statement.Block block) {
        return block.section() == null
                        && block.children().size() == 1
                        && block.children().get(0) instanceof Statement.Exit exit
                ? exit
                : null;
    }

    void write(Statement statement) {
        boolean masks = code.mask() == null && cost.prefersMasks(statement) && isMaskable(statement);
        if (masks || mayRaise(statement)) {
            limit.settle();
        }
        if (masks) {
            code.setMask(Code.ALL_BITS);
        }
        Tabulation.Choice table = cost.tables.of(statement);
        if (table != null && statement instanceof Statement.Block) {
            lookUp(table.stretch());
        } else if (bounds.isReached(statement)) {
            lateCounts.around(statement, () -> statement.accept(this));
        }
        if (masks) {
            code.setMask(null);
        }
    }

    /** Whether its own code may raise a fault or take long, so that the draws before it must be charged first. */
    private boolean mayRaise(Statement statement) {
        return statement instanceof Statement.Loop
                || bounds.mayFaultItself(statement)
                || statement.expressions().stream().anyMatch(bounds::mayFault);
    }

    /** For a part that other paths join at its end. */
    private void writeSettled(Runnable part) {
        part.run();
        limit.settle();
    }

    private void lookUp(Stretch stretch) {
        if (stretch.mayFault()) {
            limit.settle();
        }
        StretchWriter.Rest rest = new StretchWriter(code, random, hands, expressions, cost.usual)
                .write(stretch, cost.tables.cases(stretch));
        if (stretch.spend() != null) {
            spend(stretch.spend(), rest.spent(), Stretch.MOST_STEPS);
        }
        Statement.Exit exit = stretch.exit();
        if (exit != null && code.mask() == null) {
            jump(rest.exits() + " < 0L", exit);
        } else if (exit != null) {
            String stays = code.let("$ & ~$", mask(), rest.exits());
            code.setMask(code.let("$ & $", mask(), rest.exits()));
            visit(exit);
            code.setMask(stays);
        }
    }

    /** {@link LoopCost} has seen to the kinds of statement. */
    private boolean isMaskable(Statement statement) {
        Tabulation.Choice table = cost.tables.of(statement);
        if (table != null) {
            return table.stretch().inputs().stream().allMatch(input -> expressions.isHarmless(input.value()))
                    && table.stretch().hands().stream()
                            .allMatch(output -> hands.of(output.cell()).isMaskable());
        }
        return !endsOfWaits.containsKey(statement)
                && !(random.isReplay() && LoopCost.isRandom(statement))
                && statement.expressions().stream().allMatch(expressions::isHarmless)
                && Nodes.changed(statement).stream()
                        .allMatch(hand -> hands.of(hand).isMaskable())
                && !(statement instanceof Statement.Draw draw
                        && !hands.of(draw.from().get(0)).isMaskable())
                && cost.tables.parts(statement).stream().allMatch(this::isMaskable);
    }

    private String mask() {
        return Objects.requireNonNull(code.mask());
    }

    @Override
    public Boolean visit(Statement.Block block) {
        Section section = block.section();
        if (section == null || !exited.contains(section)) {
            cost.tables.parts(block).forEach(this::write);
        } else if (code.mask() != null) {
            left.put(section, "0L");
            cost.tables.parts(block).forEach(this::write);
            code.setMask(code.let("$ | $", mask(), Objects.requireNonNull(left.remove(section))));
        } else {
            labels.put(section, code.name());
            code.block(
                    labels.get(section) + ":",
                    () -> writeSettled(() -> cost.tables.parts(block).forEach(this::write)));
            if (Nodes.statements(block).stream()
                    .anyMatch(inner -> inner instanceof Statement.Loop loop && loop.times() == null)) {
                limit.check();
            }
        }
        return true;
    }

    @Override
    public Boolean visit(Statement.Exit exit) {
        if (code.mask() == null) {
            jump(Code.ALWAYS, exit);
        } else {
            left.merge(exit.section(), mask(), (before, now) -> code.let("$ | $", before, now));
            code.setMask("0L");
        }
        return true;
    }

    private void jump(String condition, Statement.Exit exit) {
        code.leaveIf(condition, limit::charge, Objects.requireNonNull(labels.get(exit.section())));
    }

    /** Each of several reasons to leave gets its own jump, since only the one that is taken is mispredicted. */
    private void jumpIf(Expression condition, boolean truth, Statement.Exit exit) {
        if (condition instanceof Expression.Not not) {
            jumpIf(not.condition(), !truth, exit);
        } else if (condition instanceof Expression.Junction junction && junction.needsBoth() != truth) {
            jumpIf(junction.left(), truth, exit);
            jumpIf(junction.right(), truth, exit);
        } else {
            jump(expressions.test(condition, truth), exit);
        }
    }

    @Override
    public Boolean visit(Statement.If branch) {
        Statement.Exit then = onlyExit(branch.then());
        Statement.Exit otherwise = onlyExit(branch.otherwise());
        String endOfWait = endsOfWaits.getOrDefault(branch, () -> null).get();
        if (code.mask() != null) {
            String outer = mask();
            String holds = expressions.mask(branch.condition());
            code.setMask(code.let("$ & $", outer, holds));
            write(branch.then());
            String afterThen = mask();
            code.setMask(code.let("$ & ~$", outer, holds));
            write(branch.otherwise());
            code.setMask(Nodes.exits(branch).isEmpty() ? outer : code.let("$ | $", afterThen, mask()));
        } else if (then != null && endOfWait != null) {
            jump(endOfWait, then);
        } else if (then != null) {
            jumpIf(branch.condition(), true, then);
            write(branch.otherwise());
        } else if (otherwise != null) {
            jumpIf(branch.condition(), false, otherwise);
            write(branch.then());
        } else {
            limit.settle();
            code.branch(
                    expressions.test(branch.condition(), true),
                    () -> writeSettled(() -> write(branch.then())),
                    () -> writeSettled(() -> write(branch.otherwise())));
        }
        return true;
    }

    @Override
    public Boolean visit(Statement.Loop loop) {
        Tabulation.Choice table = cost.tables.of(loop);
        boolean exits = !Nodes.exits(loop).isEmpty();
        Repeater.Round round = table == null
                ? new Repeater.Round(
                        cost.perWord(loop.body()), cost.length(loop.body()), exits, () -> write(loop.body()))
                : new Repeater.Round(table.perWord(), Tabulation.LENGTH, exits, () -> lookUp(table.stretch()));
        Repeater.Round settled =
                new Repeater.Round(round.perWord(), round.length(), exits, () -> writeSettled(round.write()));
        boolean wasWaiting = isWaiting;
        isWaiting = loop.times() == null;
        int masked = table == null ? cost.maskedRounds(loop) : 0;
        if (table != null && loop.times() instanceof Expression.Constant times) {
            repeater.repeat(times.value() / table.rounds(), settled);
        } else if (loop.times() != null) {
            repeater.repeat(expressions.value(loop.times()), bounds.of(loop.times()), settled);
        } else if (masked > 0 && isMaskable(loop.body())) {
            // A short wait branches once for several rounds, so that its end is seldom mispredicted.
            Statement.Exit exit = Nodes.exits(loop).get(0);
            code.loop("while (" + Code.ALWAYS + ")", () -> {
                code.setMask(Code.ALL_BITS);
                Repeater.copies(masked, round.write());
                jump(code.let(mask()) + " == 0L", exit);
                code.setMask(null);
                left.remove(exit.section());
                limit.check();
            });
        } else if (cost.isMostlyOneRound(loop)) {
            // Outside the loop, the first round can share a word with what is around it.
            settled.write().run();
            repeater.forever(new Repeater.Round(1, round.length(), true, round.write()), limit::check);
        } else {
            repeater.forever(round, limit::check);
        }
        isWaiting = wasWaiting;
        return true;
    }

    @Override
    public Boolean visit(Statement.Fail fail) {
        code.raiseIf(Code.ALWAYS, fail.fault()::raise);
        return true;
    }

    @Override
    public Boolean visit(Statement.Spend spend) {
        spend(
                spend,
                expressions.value(spend.amount()),
                bounds.of(spend.amount()).high());
        return true;
    }

    /** In the rounds of a wait on {@code fast}, small amounts that vary are checked only once for several rounds. */
    private void spend(Statement.Spend spend, String amount, long most) {
        limit.spend(spend, amount, isWaiting && most <= Stretch.MOST_STEPS && !random.isReplay());
    }

    @Override
    public Boolean visit(Statement.Assign assign) {
        String variable = expressions.variable(assign.variable());
        if (Nodes.adds(assign) && assign.value() instanceof Expression.Arithmetic sum && code.mask() != null) {
            code.increase(variable, (sum.operator() == Operator.MINUS ? "-" : "") + expressions.value(sum.right()));
        } else {
            code.assign(variable, expressions.value(assign.value()));
        }
        return true;
    }

    @Override
    public Boolean visit(Statement.Pick pick) {
        List<BallMap.Piece> owners = new ArrayList<>();
        List<String> totals = new ArrayList<>();
        long largest = 0;
        boolean fixed =
                pick.weights().stream().allMatch(weight -> bounds.of(weight).isSingle() && !bounds.mayFault(weight));
        for (Expression weight : pick.weights()) {
            long before = largest;
            largest = Span.add(largest, Math.max(0, bounds.of(weight).high()));
            if (largest > before) {
                owners.add(new BallMap.Piece(before, largest - 1, 0, totals.size()));
            }
            totals.add(
                    fixed
                            ? Code.literal(largest)
                            : code.let(
                                    "$ + $",
                                    totals.isEmpty() ? "0L" : totals.get(totals.size() - 1),
                                    expressions.value(weight)));
        }
        String total = totals.remove(totals.size() - 1);
        if (bounds.mayFaultItself(pick)) {
            code.raiseIf(code.let(total) + " == 0L", pick.allZero()::raise);
        }
        String variable = expressions.variable(pick.variable());
        long most = largest;
        Runnable weighed = () -> {
            String digit = random.below(total, most);
            code.assign(
                    variable,
                    fixed
                            ? MapCode.of(code, BallMap.of(owners), digit)
                            : code.join(
                                    " + ",
                                    totals.stream()
                                            .map(passed -> Code.fill("(~($ - $) >>> 63)", digit, passed))
                                            .toList()));
        };
        if (fixed
                || !pick.weights().stream().allMatch(weight -> bounds.of(weight).high() == 1)) {
            weighed.run();
        } else if (random.isReplay()) {
            code.branch(Code.fill("$ == $", total, most), () -> code.assign(variable, random.below(most)), weighed);
        } else {
            // Usually no weight is 0, and then the pick need not wait for them.
            code.assign(variable, random.below(most));
            code.block(Code.fill("if ($ != $)", total, most), weighed);
        }
        return true;
    }

    @Override
    public Boolean visit(Statement.Uniform uniform) {
        code.assign(
                expressions.variable(uniform.variable()),
                random.below(
                        expressions.value(uniform.bound()),
                        bounds.of(uniform.bound()).high()));
        return true;
    }

    @Override
    public Boolean visit(Statement.Chance chance) {
        UnaryOperator<String> threshold =
                random.isReplay() ? null : new Thresholds(code, bounds, expressions).of(chance);
        code.assign(
                expressions.variable(chance.variable()),
                random.chance(
                        () -> expressions.values(chance.expressions()),
                        bounds.of(chance.denominator()),
                        threshold,
                        code.mask() == null && branchedOn.contains(chance.variable())));
        return true;
    }

    @Override
    public Boolean visit(Statement.Draw draw) {
        new DrawWriter(code, bounds, hands, random, repeater, lateCounts.isOn())
                .write(draw, expressions.value(draw.which()), expressions.value(draw.count()));
        return true;
    }

    @Override
    public Boolean visit(Statement.Clear clear) {
        hands.of(clear.hand()).clear();
        return true;
    }

    @Override
    public Boolean visit(Statement.Push push) {
        List<String> parts = expressions.values(push.expressions());
        Ball ball = Ball.at(
                code,
                BallSets.of(List.of(bounds.of(push.ball()))).then(BallSets.of(bounds.balls(push.hand()))),
                parts.get(0));
        hands.of(push.hand()).add(ball, parts.get(1), bounds.mayOverfill(push) ? push.full() : null);
        return true;
    }

    @Override
    public Boolean visit(Statement.PushAll pushAll) {
        hands.of(pushAll.hand())
                .addAll(hands.of(pushAll.from()), pushAll.view(), bounds.mayOverfill(pushAll) ? pushAll.full() : null);
        return true;
    }

    @Override
    public Boolean visit(Statement.Remove remove) {
        hands.of(remove.hand()).remove(remove, expressions.value(remove.ball()));
        return true;
    }

    @Override
    public Boolean visit(Statement.Discard discard) {
        hands.of(discard.hand()).discard(discard, expressions.values(discard.expressions()));
        return true;
    }
}
