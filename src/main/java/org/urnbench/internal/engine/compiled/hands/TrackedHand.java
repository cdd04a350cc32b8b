package org.urnbench.internal.engine.compiled.hands;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.MapCode;

/** A hand as the parts that its plan chose: counters, trackers, and an urn if it is drawn from or listed. */
public final class TrackedHand implements HandForm {
    private final Code code;
    private final HandPlan plan;
    private final Counters counters;
    private final @Nullable Urn urn;
    private long knownSize;

    /** The size is known until paths meet again. */
    private int knownAtJoin = -1;

    TrackedHand(Code code, HandPlan plan) {
        this.code = code;
        this.plan = plan;
        counters = plan.counters;
        urn = plan.isListed && plan.changes
                ? new ArrayUrn(code, plan)
                : plan.isListed ? new FixedUrn(code, plan) : plan.urn;
        plan.urn = urn;
    }

    /** Of the hands that share this form, the next code is for that one. */
    TrackedHand select(String member) {
        knownAtJoin = member.equals(counters.member) ? knownAtJoin : -1;
        counters.member = member;
        return this;
    }

    /** Whether it needs nothing but the sums of its balls. */
    public boolean onlyCounts() {
        return plan.trackers.isEmpty() && isUnlisted();
    }

    /** Whether {@link #track} and {@link #count} together do all that {@link #add} does. */
    public boolean isUnlisted() {
        return urn == null || urn instanceof RunningTotals;
    }

    /** The most balls that {@link #handful} draws at once, for receivers that only count; 1 if it cannot. */
    public int largestHandful() {
        return urn instanceof FixedUrn && plan.members.size() == 1 && !plan.hands.random.isReplay()
                ? FixedUrn.largestHandful(plan.size.high())
                : 1;
    }

    public Ball handful(int balls, @Nullable String counted) {
        return ((FixedUrn) Objects.requireNonNull(urn)).handful(balls, counted, plan.hands.random);
    }

    /** Whether each draw takes a number below the size. */
    public boolean drawsBySize() {
        return urn != null && urn.fixedPlaces() == 0;
    }

    /** How many kinds {@link #watchChange} compares; 0 if the form cannot tell its change. */
    public int watchedKinds() {
        return urn instanceof RunningTotals totals ? totals.kindCount() : 0;
    }

    /** Gives, later, the balls that were drawn meanwhile, each with this growth. */
    public Supplier<Ball> watchChange(long growth) {
        String member = counters.member;
        Supplier<Ball> change = ((RunningTotals) Objects.requireNonNull(urn)).watchChange(growth);
        return () -> {
            select(member);
            return change.get();
        };
    }

    /** Of a view that {@link Hands#requireSum} announced. */
    public String sum(BallMap view) {
        return counters.sum(view);
    }

    @Override
    public void refill() {
        if (urn != null) {
            urn.refill();
        }
        counters.refill();
        plan.trackers.forEach(Tracker::clear);
        knowSize(plan.members.get(0).size());
        knownAtJoin = plan.members.size() == 1 ? knownAtJoin : -1;
    }

    @Override
    public void clear() {
        counters.set(view -> "0L");
        plan.trackers.forEach(Tracker::clear);
        knownAtJoin = -1;
    }

    @Override
    public String size() {
        return knownAtJoin == code.joins() ? Code.literal(knownSize) : counters.sum(BallMap.ONE);
    }

    @Override
    public void knowSize(long size) {
        knownSize = size;
        knownAtJoin = code.mask() == null ? code.joins() : -1;
    }

    @Override
    public Ball draw(boolean removes) {
        Urn source = Objects.requireNonNull(urn);
        String size = source.fixedPlaces() > 0 ? Code.literal(source.fixedPlaces()) : size();
        String index = plan.hands.random.below(Code.valueOf(size) == null ? code.let(size) : size, plan.size.high());
        Ball ball = source.take(index, removes);
        if (removes) {
            counters.remove(ball);
            knownSize--;
        }
        return ball;
    }

    @Override
    public void add(Ball ball, String copies, @Nullable Fault full) {
        checkRoom(copies, full);
        if (urn != null) {
            urn.put(ball, copies);
        }
        counters.add(ball, copies);
        knownAtJoin = Code.valueOf(copies) == null || code.mask() != null ? -1 : knownAtJoin;
        knownSize += Objects.requireNonNullElse(Code.valueOf(copies), 0L);
        track(ball);
    }

    public void track(Ball ball) {
        plan.trackers.forEach(tracker -> tracker.add(ball));
    }

    /** Adds several balls to the counters alone. */
    public void count(Ball balls, @Nullable Fault full) {
        checkRoom(full == null ? "" : balls.through(BallMap.ONE), full);
        counters.add(balls, "1L");
        knownAtJoin = -1;
    }

    private void checkRoom(String added, @Nullable Fault full) {
        if (full != null) {
            String capacity = MapCode.of(
                    code,
                    BallSets.listing(
                            plan.members.size(), i -> plan.members.get(i).capacity()),
                    counters.member);
            code.raiseIf(Code.fill("$ > $ - $", added, capacity, counters.sum(BallMap.ONE)), full::raise);
        }
    }

    @Override
    public void addAll(HandForm from, BallMap view, @Nullable Fault full) {
        if (plan.needsBalls) {
            from.forEach(view, ball -> add(ball, "1L", full));
        } else {
            Ball others = counted -> ((TrackedHand) from).sum(view.then(counted));
            checkRoom(full == null ? "" : others.through(counters.cut(BallMap.ONE)), full);
            counters.addAll(others);
            knownAtJoin = -1;
        }
    }

    @Override
    public void forEach(BallMap view, Consumer<Ball> body) {
        forEach(code, size(), index -> Objects.requireNonNull(urn).take(index, false), view, body);
    }

    static void forEach(Code code, String size, Function<String, Ball> ballAt, BallMap view, Consumer<Ball> body) {
        String index = code.name();
        code.loop(Code.fill("for (int $ = 0; $ < (int) $; $++)", index, index, code.let(size), index), () -> {
            Ball ball = ballAt.apply(code.let(index));
            String isSeen = code.let(ball.through(view.then(BallMap.ONE)));
            code.block("if (" + isSeen + " != 0L)", () -> body.accept(next -> ball.through(view.then(next))));
        });
    }

    @Override
    public void remove(Statement.Remove remove, String ball) {
        Span balls = plan.hands.bounds.of(remove.ball());
        RunningTotals totals = plan.filters.get(remove);
        if (urn instanceof ArrayUrn array) {
            String index = array.indexOf(ball, balls);
            code.raiseIf(index + " < 0L", remove.missing()::raise);
            array.take(index, true);
        } else if (totals != null) {
            String below = totals.countBelow(BallMap.IDENTITY, ball, balls, false);
            code.raiseIf(
                    below + " == " + totals.countBelow(BallMap.IDENTITY, ball, balls, true), remove.missing()::raise);
        }
        counters.remove(Ball.at(code, plan.balls.then(BallSets.of(List.of(balls))), ball));
        knownAtJoin = -1;
    }

    @Override
    public void discard(Statement.Discard discard, List<String> arguments) {
        if (urn instanceof ArrayUrn array) {
            String kept = code.let(array.call("discard", discard.key(), discard.rule(), arguments));
            counters.set(view -> "0L");
            forEach(code, kept, index -> array.take(index, false), BallMap.IDENTITY, ball -> counters.add(ball, "1L"));
        } else {
            Objects.requireNonNull(plan.filters.get(discard)).discard(discard, arguments, plan.hands.bounds);
        }
        knownAtJoin = -1;
    }

    @Override
    public String read(Expression.Aggregate aggregate, List<String> arguments) {
        if (plan.hands.bounds.mayLackBalls(aggregate)) {
            String count =
                    code.let(counters.sum(BallSets.domain(aggregate.view()).then(BallMap.ONE)));
            code.raiseIf(count + " < " + (arguments.isEmpty() ? "1L" : arguments.get(0)), aggregate.tooFew()::raise);
        }
        return code.let(Objects.requireNonNull(plan.readings.get(aggregate)).apply(arguments));
    }

    @Override
    public @Nullable String reaches(Expression.Aggregate aggregate, long level) {
        return plan.hands.bounds.mayFault(aggregate)
                ? null
                : Objects.requireNonNull(plan.readings.get(aggregate)).reaches(level);
    }

    @Override
    public boolean isMaskable() {
        return !plan.isScanned
                && (!plan.needsBalls || plan.feeds.isEmpty())
                && (urn == null || !plan.changes || urn instanceof RunningTotals)
                && plan.trackers.stream().allMatch(Tracker::isMaskable);
    }
}
