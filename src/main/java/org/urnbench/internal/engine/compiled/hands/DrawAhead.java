package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.engine.compiled.source.Code;

/**
 * Writes a draw that is made in {@link Columns} before its batch starts. That suits a fixed number of balls from an urn that nothing
 * has changed yet, where the columns can do part of the work: count the kinds, deal without a list, or sort.
 */
public final class DrawAhead {
    private static final int FEWEST_BALLS = 3;
    private static final int MOST_BALLS = 1 << 12;
    private static final int MOST_SORTED = 256;
    private static final int FEWEST_SORTED = 6;

    /** The work of a deal grows with the square of this. */
    private static final int MOST_DEALT = 40;

    private static final int MOST_KINDS = 24;

    /** A die is cheap to throw in the trial itself, so its columns must be few and its throws many. */
    private static final int MOST_KINDS_OF_DIE = 6;

    private static final int MOST_UNROLLED = 16;

    private final Code code;
    private final Hands hands;
    private final Statement.Draw draw;
    private final HandPlan source;
    private final FixedUrn atStart;
    private final int count;
    private final long size;
    private final long growth;

    /** The places in falling order that are read. */
    private final BitSet ranks = new BitSet();

    private final Map<Integer, String> columnNames = new HashMap<>();

    /** Null unless the columns count kinds. */
    private @Nullable Kinds kinds;

    private String columns = "";
    private String trial = "";

    private DrawAhead(Hands hands, Statement.Draw draw, HandPlan source, int count) {
        code = hands.code;
        this.hands = hands;
        this.draw = draw;
        this.source = source;
        this.count = count;
        atStart = new FixedUrn(code, source);
        size = source.members.get(0).size();
        growth = draw.growthOf(source.members.get(0));
    }

    /** For a draw that stands in the body itself; null if it does not suit. */
    @SuppressWarnings("ReferenceEquality") // Nodes are known by identity.
    static @Nullable DrawAhead of(Hands hands, Statement.Draw draw) {
        Hand urn = draw.from().get(0);
        HandPlan source = hands.plan(urn);
        return draw.count() instanceof Expression.Constant count
                        && count.value() >= FEWEST_BALLS
                        && count.value() <= MOST_BALLS
                        && draw.from().size() == 1
                        && source.members.size() == 1
                        && !draw.into().contains(urn)
                        && (!source.changes || (hands.changersOf(urn).get(0) == draw && draw.growthOf(urn) != 0))
                        && !source.isTooLargeToTrack()
                        && hands.bounds.isReached(draw)
                        && !hands.bounds.mayFaultItself(draw)
                        && Span.add(urn.size(), Span.multiply(count.value(), Math.max(0, draw.growthOf(urn))))
                                <= Integer.MAX_VALUE
                ? new DrawAhead(hands, draw, source, (int) count.value())
                : null;
    }

    @SuppressWarnings("ReferenceEquality") // Nodes are known by identity.
    boolean makes(Statement.Draw other) {
        return other == draw;
    }

    /** Whether the urn need only hear what left it. */
    private boolean isOnlyChange() {
        Hand urn = source.members.get(0);
        return !source.changes
                || (hands.changersOf(urn).size() == 1
                        && hands.isPlainUrn(urn)
                        && !source.isPassedOn
                        && hands.drawsFrom(urn) == 1);
    }

    private boolean canGiveBalls() {
        return isOnlyChange()
                && atStart.isQuick()
                && (growth == 0 ? count <= MOST_SORTED : growth < 0 && count <= MOST_DEALT);
    }

    /** The places in falling order that add up to a rank statistic; null if sorting these columns does not give it. */
    @Nullable
    BitSet ranksOf(Expression.Aggregate aggregate) {
        Hand hand = aggregate.hand();
        Span k = hands.bounds.of(aggregate.operands().get(0));
        if (count < FEWEST_SORTED
                || !canGiveBalls()
                || !draw.into().equals(List.of(hand))
                || hand.size() > 0
                || hands.plan(hand).isPassedOn
                || hands.changersOf(hand).stream()
                                .filter(changer -> !(changer instanceof Statement.Clear))
                                .count()
                        > 1
                || hands.uses.aggregates(hand).stream().anyMatch(other -> other.statistic() == Statistic.ENDS)
                || !hands.bounds.count(aggregate).equals(Span.of(count))
                || !k.isSingle()
                || !new Span(1, count).covers(k)
                || !atStart.risesThrough(aggregate.view())) {
            return null;
        }
        int many = (int) k.low();
        BitSet places = new BitSet();
        if (aggregate.statistic() == Statistic.BOTTOM) {
            places.set(count - many, count);
        } else {
            places.set(aggregate.statistic() == Statistic.TOP ? 0 : many - 1, many);
        }
        return places;
    }

    /** In the operations that {@link Readings} counts. */
    long costToSort(BitSet places) {
        BitSet all = (BitSet) ranks.clone();
        all.or(places);
        return (Columns.swapsFor(count, all).size()
                                - Columns.swapsFor(count, ranks).size())
                        / 2L
                + places.cardinality();
    }

    Readings.Reading sumOf(BitSet places, BallMap view) {
        ranks.or(places);
        return none -> code.join(
                " + ",
                places.stream()
                        .mapToObj(place -> ball(cell(place)).through(view))
                        .toList());
    }

    /** Once every hand has its form. Returns whether the columns are of use, and then has them filled before each batch. */
    boolean settle() {
        boolean onlyCounts = draw.into().stream().allMatch(hands::onlyCounts);
        if (ranks.isEmpty() && onlyCounts && (isOnlyChange() || hands.onlyCounts(source.members.get(0)))) {
            boolean isSlowDie = FixedUrn.largestHandful(size) < 3 && count >= 2 * MOST_KINDS_OF_DIE;
            kinds = growth != 0 || isSlowDie
                    ? Kinds.of(
                            source.balls,
                            source.views(),
                            growth == 0
                                    ? MOST_KINDS_OF_DIE
                                    : canGiveBalls() ? Math.min(MOST_KINDS, 2 * count) : MOST_KINDS)
                    : null;
        }
        if (kinds == null && ranks.isEmpty() && !(growth < 0 && canGiveBalls())) {
            return false;
        }
        List<Long> totals = kinds == null
                ? null
                : Arrays.stream(kinds.runningCounts(source.members.get(0)), 0, kinds.size() - 1)
                        .boxed()
                        .toList();
        Columns.Recipe recipe = new Columns.Recipe(
                count, size, growth, totals, ranks.isEmpty() ? List.of() : Columns.swapsFor(count, ranks));
        columns = code.instance(Columns.class, () -> new Columns(recipe));
        code.beforeBatch("$.draw(random, trials);", columns);
        return true;
    }

    void startTrial(String number) {
        trial = number;
    }

    public void write() {
        Kinds counted = kinds;
        if (counted != null) {
            Ball balls = view -> sum(counted, view);
            draw.into().forEach(receiver -> ((TrackedHand) hands.of(receiver)).count(balls, null));
            tellSource(balls);
        } else if (count <= MOST_UNROLLED) {
            IntStream.range(0, count).forEach(column -> give(ball(cell(column))));
        } else {
            String column = code.name();
            code.loop(
                    Code.fill("for (int $ = 0; $ < $; $++)", column, column, count, column),
                    () -> give(ball(Code.fill("((long) $.column($)[$])", columns, column, trial))));
        }
    }

    private void give(Ball ball) {
        draw.into().forEach(receiver -> hands.of(receiver).add(ball, "1L", null));
        tellSource(ball);
    }

    private void tellSource(Ball drawn) {
        if (growth != 0) {
            ((TrackedHand) hands.of(source.members.get(0)))
                    .count(view -> Code.fill("($ * $)", drawn.through(view), growth), null);
        }
    }

    private String sum(Kinds counted, BallMap view) {
        List<String> parts = new ArrayList<>(List.of(Code.literal(count * counted.value(counted.size() - 1, view))));
        for (int kind = 0; kind < counted.size() - 1; kind++) {
            long step = counted.value(kind, view) - counted.value(kind + 1, view);
            if (step != 0) {
                parts.add(Code.fill("$ * $", cell(kind), step));
            }
        }
        return code.join(" + ", parts);
    }

    private Ball ball(String place) {
        return atStart.take(place, false);
    }

    private String cell(int column) {
        return Code.fill(
                "((long) $[$])",
                columnNames.computeIfAbsent(
                        column, unused -> code.variable("int[]", columns + ".column(" + column + ")")),
                trial);
    }
}
