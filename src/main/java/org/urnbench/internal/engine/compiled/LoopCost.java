package org.urnbench.internal.engine.compiled;

import java.util.IdentityHashMap;
import java.util.List;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Keys;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.analysis.Stretches;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.compiled.hands.FixedUrn;
import org.urnbench.internal.engine.compiled.source.Digits;

/** Guesses at the time of compiled code, only good for choosing a kernel or a form. The constants are nanoseconds. */
public final class LoopCost {
    /** No loop is quicker. */
    public static final double TRIAL = 1;

    private static final double MEAN = 0.7;
    static final double MISPREDICTION = 9;
    private static final double OPERATION = 0.12;
    private static final double MASK = 0.24;
    private static final double STATISTIC = 0.8;
    private static final double DIGIT = 0.7;
    private static final double CHANGE_OF_URN = 0.8;
    private static final double TRACKER = 0.7;
    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final int MOST_MASKED_ROUNDS = 8;
    private static final int LONGEST_UNROLL = 32;

    /** For any limit on draws, so that the code does not depend on it. */
    final Bounds bounds;

    final Engine engine;
    final Facts original;
    final Keys keys;

    /** Of the program that the loop runs, which counts the keys. */
    final Facts facts;

    final Tabulation tables;
    final UsualValues usual;
    final Profile profile;

    private final IdentityHashMap<Statement, Double> branching = new IdentityHashMap<>();
    private final IdentityHashMap<Statement, Double> masked = new IdentityHashMap<>();

    public LoopCost(Facts original, Engine engine) {
        this.engine = engine;
        this.original = original;
        keys = Keys.packed(original);
        facts = keys.counted();
        bounds = facts.bounds(Limits.HIGHEST_MAX_DRAWS + 1);
        profile = new Profile(facts.program());
        usual = new UsualValues(facts.program());
        tables = new Tabulation(facts.program(), new Stretches(facts, bounds), profile, this::best);
        if (engine == Engine.FAST) {
            tables.choose(facts.program().body());
        }
    }

    /** {@code waitingDraws} is about what a trial draws in its waits. It is needed where they are very long. */
    public double nanosPerTrial(double waitingDraws) {
        double nanos = TRIAL + best(facts.program().body()) * profile.scale(waitingDraws);
        for (Question question : facts.program().questions()) {
            nanos += nanos(question.expressions()) + (question.isProbability() ? 0 : MEAN);
        }
        return nanos;
    }

    static boolean isRandom(Statement statement) {
        return statement instanceof Statement.Draw
                || (Nodes.assigned(statement) != null && !(statement instanceof Statement.Assign));
    }

    boolean prefersMasks(Statement statement) {
        return masked(statement) * profile.of(statement) < branching(statement)
                && Nodes.exits(statement).isEmpty();
    }

    /** Whether to branch past an expression, which matters only when a condition has this value. */
    boolean prefersToSkip(Expression expression, Expression condition, long matters) {
        double nanos = nanos(List.of(expression));
        if (nanos < STATISTIC) {
            return false;
        }
        UsualValues.Usual mostly = usual.of(condition);
        return mostly.value() != matters
                && (1 - mostly.share()) * MISPREDICTION < mostly.share() * (nanos - STATISTIC / 2);
    }

    /** How many rounds of a loop without a limit to run at a time under masks; 0 if it is quicker to branch. */
    int maskedRounds(Statement.Loop loop) {
        double mean = profile.of(loop.body()) / profile.of(loop);
        int rounds = (int) Math.ceil(1.4 * mean);
        return loop.times() == null
                        && mean >= 1.5
                        && rounds <= MOST_MASKED_ROUNDS
                        && (rounds - mean) * masked(loop.body()) < MISPREDICTION / 2
                        && Nodes.exits(loop).stream()
                                        .map(Statement.Exit::section)
                                        .distinct()
                                        .count()
                                == 1
                ? Math.max(4, rounds)
                : 0;
    }

    boolean isMostlyOneRound(Statement.Loop loop) {
        Tabulation.Choice table = tables.of(loop);
        return loop.times() == null
                && (table == null ? profile.of(loop.body()) : table.lookups()) < 1.5 * profile.of(loop)
                && Nodes.statements(loop).size() < LONGEST_UNROLL;
    }

    /** The most that one run of a statement counts towards the limit on draws. */
    long mostDraws(Statement statement) {
        long draws = statement instanceof Statement.Spend spend
                ? Math.max(0, bounds.of(spend.amount()).high())
                : 0;
        for (Statement child : statement.children()) {
            draws = Span.add(draws, mostDraws(child));
        }
        return statement instanceof Statement.Loop loop
                ? Span.multiply(draws, Math.max(0, bounds.rounds(loop).high()))
                : draws;
    }

    /** In a whole trial. */
    double best(Statement statement) {
        return prefersMasks(statement) ? masked(statement) * profile.of(statement) : branching(statement);
    }

    private double branching(Statement statement) {
        Double known = branching.get(statement);
        if (known != null) {
            return known;
        }
        Tabulation.Choice table = tables.of(statement);
        if (table != null) {
            return table.nanos();
        }
        double starts = profile.of(statement);
        double nanos = starts * own(statement)
                + tables.parts(statement).stream().mapToDouble(this::best).reduce(0, Double::sum);
        if (statement instanceof Statement.If branch) {
            double taken = profile.of(branch.then().children().isEmpty() ? branch.otherwise() : branch.then());
            nanos += MISPREDICTION * Math.min(taken, starts - taken);
        } else if (statement instanceof Statement.Draw draw) {
            nanos += profile.ballsOf(draw) * perBall(draw)
                    + (draw.count() instanceof Expression.Constant ? 0 : starts * MISPREDICTION / 2);
        } else if (statement instanceof Statement.Loop loop
                && loop.times() != null
                && !(loop.times() instanceof Expression.Constant)) {
            nanos += starts * MISPREDICTION / 2;
        }
        branching.put(statement, nanos);
        return nanos;
    }

    /** Each time, when all its parts run. Draws need bounds that hold even where they are not meant to run. */
    private double masked(Statement statement) {
        Double known = masked.get(statement);
        if (known != null) {
            return known;
        }
        Tabulation.Choice table = tables.of(statement);
        double parts =
                tables.parts(statement).stream().mapToDouble(this::masked).reduce(0, Double::sum);
        if (table != null && statement instanceof Statement.Loop loop) {
            parts = loop.times() == null
                    ? NEVER
                    : times(loop.times(), (int) table.rounds(), table.nanosPerLookup() / (double) table.rounds());
        } else if (table != null) {
            parts = table.nanosPerLookup();
        } else if (statement instanceof Statement.Loop loop) {
            parts = loop.times() == null ? NEVER : times(loop.times(), 1, parts + OPERATION);
        } else if (statement instanceof Statement.Draw draw) {
            Hand die = draw.from().get(0);
            boolean plain = draw.from().size() == 1 && !facts.uses().changes(die) && die.size() > 0;
            parts = plain ? times(draw.count(), 2, perBall(draw) + OPERATION) : NEVER;
        } else if (isRandom(statement)
                && !statement.expressions().stream()
                        .skip(statement instanceof Statement.Chance ? 1 : 0)
                        .allMatch(Expression.Constant.class::isInstance)) {
            parts = NEVER;
        }
        masked.put(statement, parts + own(statement) + (statement instanceof Statement.Block ? 0 : MASK));
        return masked(statement);
    }

    private double times(Expression count, int factor, double each) {
        Span counts = bounds.of(count);
        return counts.isSafe() && counts.high() <= (long) factor * MOST_MASKED_ROUNDS
                ? (double) Math.max(1, counts.high()) * each
                : NEVER;
    }

    private double own(Statement statement) {
        return nanos(statement.expressions())
                + (statement instanceof Statement.Draw
                        ? 0
                        : isRandom(statement)
                                ? DIGIT
                                : statement instanceof Statement.Discard
                                        ? 3 * STATISTIC
                                        : Nodes.changed(statement).size() * 2 * OPERATION);
    }

    static double nanos(List<Expression> expressions) {
        double nanos = 0;
        for (Expression part : Nodes.expressions(expressions)) {
            nanos += part instanceof Expression.Aggregate aggregate && aggregate.statistic() != Statistic.SUM
                    ? STATISTIC
                    : part.operands().isEmpty() ? 0 : OPERATION;
        }
        return nanos;
    }

    private double perBall(Statement.Draw draw) {
        Hand source = draw.from().get(0);
        boolean changes = facts.uses().changes(source);
        long trackers = draw.into().stream()
                .flatMap(hand -> facts.uses().aggregates(hand).stream())
                .map(Expression.Aggregate::statistic)
                .filter(statistic -> statistic != Statistic.SUM)
                .distinct()
                .count();
        boolean together =
                !changes && draw.from().size() == 1 && bounds.of(draw.count()).low() > 1;
        return (DIGIT + (changes ? CHANGE_OF_URN : 0) + (double) trackers * TRACKER)
                / (together ? FixedUrn.largestHandful(source.size()) : 1);
    }

    /** How many runs of a statement one random word serves. */
    int perWord(Statement statement) {
        return engine == Engine.REPLAY ? 1 : (int) Math.max(1, Math.min(LONGEST_UNROLL, 1.001 / words(statement)));
    }

    private double words(Statement statement) {
        Tabulation.Choice table = tables.of(statement);
        double words = tables.parts(statement).stream().mapToDouble(this::words).reduce(0, Double::sum);
        if (table != null) {
            return Math.max(1, Math.floor(lookupsPerStart(statement, table))) / table.perWord();
        } else if (statement instanceof Statement.Loop loop) {
            return loop.times() instanceof Expression.Constant times
                    ? (double) times.value() * words
                    : isMostlyOneRound(loop) ? words : 1;
        } else if (statement instanceof Statement.Draw draw) {
            return (double) Math.max(1, bounds.of(draw.count()).high())
                    / Digits.perWord(bounds.sizeBefore(draw, draw.from().get(0)));
        } else if (statement instanceof Statement.Uniform uniform) {
            return 1.0 / Digits.perWord(bounds.of(uniform.bound()));
        }
        return isRandom(statement) ? 1.0 / 6 : words;
    }

    private double lookupsPerStart(Statement statement, Tabulation.Choice table) {
        return table.lookups() / profile.of(statement);
    }

    /** Of its code once unrolled, where a ball is 1. */
    double length(Statement statement) {
        Tabulation.Choice table = tables.of(statement);
        double length =
                tables.parts(statement).stream().mapToDouble(this::length).reduce(0, Double::sum);
        if (table != null) {
            return Tabulation.LENGTH * Math.min(MOST_MASKED_ROUNDS, Math.ceil(lookupsPerStart(statement, table)));
        } else if (statement instanceof Statement.Loop loop) {
            length *= (double) Math.max(
                    1,
                    Math.min(
                            loop.times() == null && isMostlyOneRound(loop) ? 2 : MOST_MASKED_ROUNDS,
                            bounds.rounds(loop).high()));
        } else if (statement instanceof Statement.Draw draw) {
            length = (double)
                    Math.max(1, Math.min(LONGEST_UNROLL, bounds.of(draw.count()).high()));
        }
        return length + own(statement) + OPERATION;
    }
}
