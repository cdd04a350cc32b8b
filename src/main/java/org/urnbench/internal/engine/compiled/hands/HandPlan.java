package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.engine.compiled.source.Code;

/** What is asked of a hand, or of several that a draw picks among, and the parts that serve it. */
final class HandPlan {
    private static final int MOST_KINDS = 1 << 16;
    private static final int MOST_KINDS_TO_GUIDE = 1 << 10;
    private static final int FEW_WORDS = 3;
    private static final int MOST_WORDS = 12;
    private static final long FEW_CELLS = 1 << 12;
    private static final long MANY_CELLS = 1 << 18;
    private static final long MOST_CELLS = 1 << 22;

    /** Views that go round in a circle can make ever new sums. */
    private static final int LONGEST_FEED = 12;

    /** A hand whose balls come here through a view. */
    record Feed(HandPlan from, BallMap view) {}

    final Hands hands;
    final List<Hand> members;
    final BallMap balls;
    final Span size;
    final boolean changes;
    final Counters counters;
    final List<Feed> feeds = new ArrayList<>();
    final List<Tracker> trackers = new ArrayList<>();
    final IdentityHashMap<Expression.Aggregate, Readings.Reading> readings = new IdentityHashMap<>();
    final IdentityHashMap<Statement, RunningTotals> filters = new IdentityHashMap<>();

    /** The views whose {@link RunningTotals} are kept already. */
    final Set<BallMap> totalled = new HashSet<>();

    private final Map<List<Object>, Tracker> sharedTrackers = new HashMap<>();

    boolean gains;
    boolean gainsInBulk;
    boolean loses;
    boolean isFiltered;
    private boolean isDiscardedFrom;
    boolean isCleared;
    boolean isPassedOn;

    /** Whether the balls of its feeds must come one by one, and not only as sums. */
    boolean needsBalls;

    /** Whether a statistic is worked out from its list. */
    boolean isScanned;

    boolean isListed;
    boolean isOrdered;
    boolean isGeneral;
    private boolean needsOrder;

    @Nullable
    Urn urn;

    HandPlan(Hands hands, List<Hand> members) {
        this.hands = hands;
        this.members = members;
        balls = hands.ballsOf(members);
        size = members.stream().map(hands.bounds::size).reduce(Span.EMPTY, Span::union);
        changes = members.stream().anyMatch(hands.uses::changes);
        counters = new Counters(hands.code, this);
        for (Hand hand : members) {
            for (Statement statement : hands.changersOf(hand)) {
                note(statement, hand);
            }
        }
    }

    private void note(Statement statement, Hand hand) {
        if (statement instanceof Statement.Draw draw) {
            long growth = draw.from().contains(hand) ? draw.growthOf(hand) : 0;
            gains |= growth > 0 || draw.into().contains(hand);
            gainsInBulk |= growth > 1;
            loses |= growth < 0;
        }
        gains |= statement instanceof Statement.Push || statement instanceof Statement.PushAll;
        gainsInBulk |= statement instanceof Statement.Push push
                && !(push.copies() instanceof Expression.Constant copies && copies.value() == 1);
        isCleared |= statement instanceof Statement.Clear;
        isFiltered |= statement instanceof Statement.Remove || statement instanceof Statement.Discard;
        loses |= isFiltered;
        isDiscardedFrom |= statement instanceof Statement.Discard;
    }

    /** Whether all its balls come several at a time from small dice, which is cheap as long as it only counts. */
    boolean getsHandfuls() {
        return !hands.random.isReplay()
                && hands.changersOf(members.get(0)).stream()
                        .allMatch(statement -> statement instanceof Statement.Draw draw
                                ? hands.bounds.of(draw.count()).high() > 1
                                        && !hands.uses.changes(draw.from().get(0))
                                        && FixedUrn.largestHandful(
                                                        draw.from().get(0).size())
                                                > 2
                                : statement instanceof Statement.Clear);
    }

    /** Whether it keeps its balls, and nothing reads their ranks. */
    boolean onlyCompares() {
        return !loses
                && hands.uses.aggregates(members.get(0)).stream()
                        .map(Expression.Aggregate::statistic)
                        .noneMatch(Set.of(Statistic.TOP, Statistic.BOTTOM, Statistic.NTH_HIGHEST)::contains);
    }

    boolean isTrackable() {
        return !loses && !gainsInBulk && members.get(0).size() == 0;
    }

    /** Adds a tracker, unless there is one with this key already. */
    @SuppressWarnings("unchecked") // Each kind of tracker has keys of its own shape.
    <T extends Tracker> T track(List<Object> key, Supplier<T> maker) {
        needBalls(false);
        return (T) sharedTrackers.computeIfAbsent(key, unused -> {
            trackers.add(maker.get());
            return trackers.get(trackers.size() - 1);
        });
    }

    @Nullable
    Tracker tracker(List<Object> key) {
        return sharedTrackers.get(key);
    }

    void requireSum(BallMap view, boolean alone) {
        requireSum(view, alone, 0);
    }

    private void requireSum(BallMap view, boolean alone, int depth) {
        if (depth > LONGEST_FEED) {
            needBalls(false);
        }
        if (counters.require(view, alone) && !needsBalls) {
            feeds.forEach(feed -> feed.from.requireSum(feed.view.then(counters.cut(view)), alone, depth + 1));
        }
    }

    void needBalls(boolean inOrder) {
        if (!needsBalls || (inOrder && !needsOrder)) {
            needsBalls = true;
            needsOrder |= inOrder;
            feeds.forEach(feed -> feed.from.needList(inOrder));
        }
    }

    void needList(boolean inOrder) {
        isListed = true;
        isOrdered |= inOrder || isDiscardedFrom;
        needBalls(inOrder);
    }

    void needGeneralForm() {
        isGeneral = true;
        needBalls(true);
    }

    /** For a Discard or a Remove. Running totals cannot tell which of two kinds with one key came first. */
    void planFilter(Statement filter, BallMap key, boolean byRank) {
        if (!balls.then(key).image(Long.MIN_VALUE, Long.MAX_VALUE).isSafe()) {
            needGeneralForm();
            return;
        }
        Kinds kinds = Kinds.of(balls, views(), Long.SIZE);
        if (kinds != null
                && size.high() >>> 50 == 0
                && RunningTotals.words(kinds.size(), size.high()) <= MOST_WORDS
                && (!byRank || kinds.examples().stream().map(key::of).distinct().count() == kinds.size())) {
            filters.put(filter, new RunningTotals(hands.code, this, kinds.sortedBy(key), false));
        } else {
            needList(filter instanceof Statement.Discard);
        }
    }

    List<BallMap> views() {
        return members.stream().flatMap(hand -> hands.uses.views(hand).stream()).toList();
    }

    /** Picks the quickest urn for its size and kinds, or else asks for a list. */
    void planDraws() {
        Code code = hands.code;
        boolean replay = hands.random.isReplay();
        boolean alone = members.size() == 1;
        FixedUrn fixed = changes ? null : new FixedUrn(code, this);
        if (fixed != null && (fixed.isQuick() || !alone)) {
            urn = fixed;
            return;
        }
        Kinds kinds = Kinds.of(balls, views(), MOST_KINDS);
        if (kinds != null && replay) {
            kinds = gains ? null : kinds.listedAsIn(members);
        }
        boolean small = changes && fitsArray(gainsInBulk || (loses && (gains || replay)) ? FEW_CELLS : MANY_CELLS);
        int words = kinds == null ? 0 : RunningTotals.words(kinds.size(), size.high());
        if (kinds != null
                && changes
                && (words == 1
                        || kinds.size() <= (small ? FEW_WORDS : MOST_WORDS)
                        || words <= (isFiltered ? MOST_WORDS : small && !replay ? 1 : FEW_WORDS))) {
            urn = new RunningTotals(code, this, kinds, true);
        } else if (kinds == null || small || !alone || isFiltered || isCleared || !feeds.isEmpty()) {
            urn = fixed;
            if (fixed == null) {
                needList(replay);
            }
        } else if (!gains && size.high() > 0 && (!loses || (!replay && kinds.size() <= MOST_KINDS_TO_GUIDE))) {
            urn = new GuidedUrn(code, this, kinds);
        } else {
            urn = new TreeUrn(code, members.get(0), kinds);
        }
    }

    /** Whether an array can be its list. One that is copied back or closed up in every trial must be short. */
    boolean fitsArray() {
        return (!(isFiltered || isScanned) || canScan())
                && fitsArray(loses && (gains || isOrdered) && members.get(0).size() > 0 ? FEW_CELLS : MOST_CELLS);
    }

    /** Whether it has too many balls for an array and too many kinds for a tree, so that draws need the general form. */
    boolean isTooLargeToTrack() {
        return changes && !fitsArray() && Kinds.of(balls, views(), MOST_KINDS) == null;
    }

    boolean canScan() {
        return size.high() <= FEW_CELLS
                && BallSets.size(balls) <= MOST_KINDS
                && balls.image(Long.MIN_VALUE, Long.MAX_VALUE).isSafe();
    }

    private boolean fitsArray(long cells) {
        return size.high() <= cells / members.size() && BallSets.size(balls) <= Integer.MAX_VALUE;
    }
}
