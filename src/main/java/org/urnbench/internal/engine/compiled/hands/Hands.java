package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.HandUses;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.MapCode;
import org.urnbench.internal.engine.compiled.source.RandomCode;

/** Gives each hand of a program the cheapest form that serves it. Reads are announced first, and then {@link #settle}. */
public final class Hands {
    /** So many balls from one of a few sources make up for a mispredicted branch to it. */
    private static final int BALLS_PER_BRANCH = 4;

    private static final int FEW_SOURCES = 6;
    private static final long MOST_LISTED = 1 << 20;

    /** Each may take a megabyte. */
    private static final int MOST_DRAWS_AHEAD = 8;

    final Code code;
    final RandomCode random;
    final Bounds bounds;
    final HandUses uses;
    private final Program program;
    private final List<Statement> statements;
    private final Map<Hand, List<Statement>> changers = new HashMap<>();
    private final Map<Hand, HandPlan> planOf = new HashMap<>();
    private final Set<HandPlan> plans = new LinkedHashSet<>();
    private final IdentityHashMap<Expression, Boolean> inLoop = new IdentityHashMap<>();
    private final Map<HandPlan, HandForm> forms = new LinkedHashMap<>();
    private final List<DrawAhead> drawsAhead = new ArrayList<>();

    /** {@code parts} are the statements of the body that get code of their own. */
    public Hands(Facts facts, Bounds bounds, Code code, RandomCode random, List<Statement> parts) {
        this.code = code;
        this.random = random;
        this.bounds = bounds;
        uses = facts.uses();
        program = facts.program();
        statements = Nodes.statements(program.body());
        for (Statement statement : statements) {
            Nodes.changed(statement).forEach(hand -> changersOf(hand).add(statement));
        }
        groupSources();
        for (Hand hand : program.hands()) {
            plans.add(planOf.computeIfAbsent(hand, alone -> new HandPlan(this, List.of(alone))));
        }
        for (Statement statement : statements) {
            if (statement instanceof Statement.PushAll pushAll) {
                plan(pushAll.hand()).feeds.add(new HandPlan.Feed(plan(pushAll.from()), pushAll.view()));
                plan(pushAll.from()).isPassedOn = true;
            }
        }
        program.hands().stream()
                .filter(uses::isDrawnFrom)
                .forEach(hand -> plan(hand).requireSum(BallMap.ONE, true));
        parts.stream()
                .filter(part -> part instanceof Statement.Draw && !random.isReplay())
                .map(part -> DrawAhead.of(this, (Statement.Draw) part))
                .filter(Objects::nonNull)
                .limit(MOST_DRAWS_AHEAD)
                .forEach(drawsAhead::add);
    }

    /** Sources that a draw picks among share one form, in arrays, where they are plain urns and such a form suits. */
    private void groupSources() {
        Set<Hand> passedOn = new HashSet<>();
        statements.forEach(statement ->
                passedOn.addAll(statement instanceof Statement.PushAll all ? List.of(all.from()) : List.of()));
        Map<Hand, List<Hand>> groups = new LinkedHashMap<>();
        for (Statement statement : statements) {
            if (statement instanceof Statement.Draw draw
                    && draw.from().size() > 1
                    && (draw.from().size() > FEW_SOURCES
                            || bounds.of(draw.count()).low() < BALLS_PER_BRANCH)
                    && draw.from().stream()
                            .allMatch(hand -> isPlainUrn(hand)
                                    && !passedOn.contains(hand)
                                    && draw.growthOf(hand)
                                            == draw.growthOf(draw.from().get(0)))) {
                List<Hand> group = draw.from().stream()
                        .flatMap(hand -> groups.getOrDefault(hand, List.of(hand)).stream())
                        .distinct()
                        .toList();
                group.forEach(hand -> groups.put(hand, group));
            }
        }
        for (List<Hand> group : new LinkedHashSet<>(groups.values())) {
            HandPlan shared = new HandPlan(this, group);
            if (group.size() > 1 && shared.size.times(Span.of(group.size())).isSafe()) {
                shared.planDraws();
                group.stream()
                        .filter(hand -> shared.urn != null || shared.fitsArray())
                        .forEach(hand -> planOf.put(hand, shared));
            }
        }
    }

    boolean isPlainUrn(Hand hand) {
        return changersOf(hand).stream().allMatch(Statement.Draw.class::isInstance)
                && uses.aggregates(hand).stream()
                        .allMatch(sum -> sum.statistic() == Statistic.SUM
                                && bounds.of(sum).isSafe());
    }

    List<Statement> changersOf(Hand hand) {
        return changers.computeIfAbsent(hand, unused -> new ArrayList<>());
    }

    BallMap ballsOf(List<Hand> hands) {
        return BallSets.of(
                hands.stream().flatMap(hand -> bounds.balls(hand).stream()).toList());
    }

    long drawsFrom(Hand hand) {
        return statements.stream()
                .filter(statement ->
                        statement instanceof Statement.Draw draw && draw.from().contains(hand))
                .count();
    }

    List<DrawAhead> drawsAhead() {
        return drawsAhead;
    }

    /** Null for a draw that is made in its trial. */
    public @Nullable DrawAhead ahead(Statement.Draw draw) {
        return drawsAhead.stream()
                .filter(ahead -> ahead.makes(draw))
                .findFirst()
                .orElse(null);
    }

    HandPlan plan(Hand hand) {
        return Objects.requireNonNull(planOf.get(hand));
    }

    boolean isInLoop(Expression aggregate) {
        return inLoop.getOrDefault(aggregate, true);
    }

    /** Whether anything but this statement can tell which balls a hand holds. */
    @SuppressWarnings("ReferenceEquality") // Nodes are known by identity.
    boolean seesBallsElsewhere(HandPlan plan, Statement reader) {
        Hand hand = plan.members.get(0);
        List<Expression> roots = new ArrayList<>();
        statements.forEach(other -> roots.addAll(other == reader ? List.of() : other.expressions()));
        program.questions().forEach(question -> roots.addAll(question.expressions()));
        return plan.isPassedOn
                || uses.isDrawnFrom(hand)
                || Nodes.expressions(roots).stream()
                        .anyMatch(read -> read instanceof Expression.Aggregate aggregate
                                && aggregate.hand().equals(hand)
                                && Nodes.measured(read) == null);
    }

    public void announce(Expression.Aggregate aggregate, boolean isInLoop) {
        HandPlan plan = plan(aggregate.hand());
        if (inLoop.putIfAbsent(aggregate, isInLoop) != null) {
            return;
        }
        Readings.Reading reading = Readings.choose(plan, aggregate, isInLoop && !plan.isCleared);
        if (reading == null) {
            plan.needGeneralForm();
            return;
        }
        plan.readings.put(aggregate, reading);
        if (bounds.mayLackBalls(aggregate)) {
            plan.requireSum(BallSets.domain(aggregate.view()).then(BallMap.ONE), false);
        }
    }

    /** Announces a sum that is read in a loop. */
    public void requireSum(Hand hand, BallMap view) {
        plan(hand).requireSum(view, !plan(hand).isCleared);
    }

    /** See {@link Waits}. The test holds only if the draw's first receiver turns out a {@link TrackedHand}. */
    public @Nullable Supplier<String> endOfWait(Statement.Draw draw, Statement.If exit) {
        HandPlan plan = plan(draw.into().get(0));
        return plan.members.size() == 1
                        && plan.isTrackable()
                        && changersOf(draw.into().get(0)).size() == 1
                ? Waits.endOf(exit, draw, plan)
                : null;
    }

    public void settle() {
        for (Statement statement : statements) {
            if (statement instanceof Statement.Discard discard) {
                plan(discard.hand())
                        .planFilter(
                                discard, discard.key(), discard.expressions().size() == 1);
            } else if (statement instanceof Statement.Remove remove && bounds.mayFaultItself(remove)) {
                plan(remove.hand()).planFilter(remove, BallMap.IDENTITY, false);
            } else if (bounds.mayOverfill(statement)) {
                Nodes.changed(statement).forEach(hand -> plan(hand).requireSum(BallMap.ONE, false));
            }
        }
        plans.stream()
                .filter(plan -> plan.members.size() == 1 && uses.isDrawnFrom(plan.members.get(0)))
                .forEach(HandPlan::planDraws);
        for (long before = -1, now = 0; now != before; ) {
            plans.forEach(this::passOnNeeds);
            before = now;
            now = plans.stream()
                    .mapToLong(plan -> (plan.isGeneral ? 1 : 0) + (plan.isListed ? 1 : 0) + (plan.isOrdered ? 1 : 0))
                    .sum();
        }
        plans.forEach(
                plan -> forms.put(plan, plan.isGeneral ? new GeneralHand(code, plan) : new TrackedHand(code, plan)));
        drawsAhead.retainAll(drawsAhead.stream().filter(DrawAhead::settle).toList());
    }

    private void passOnNeeds(HandPlan plan) {
        for (HandPlan.Feed feed : plan.feeds) {
            if (feed.from().isGeneral) {
                plan.needBalls(false);
            }
            if (plan.needsBalls && feed.from().size.high() > MOST_LISTED) {
                feed.from().needGeneralForm();
                plan.needGeneralForm();
            }
        }
        if (plan.isListed && plan.changes && !plan.fitsArray()) {
            plan.needGeneralForm();
        } else if (plan.isListed) {
            plan.requireSum(BallMap.ONE, true);
        }
    }

    /** Starts the trial with this number in its batch. */
    public void refill(String trial) {
        drawsAhead.forEach(ahead -> ahead.startTrial(trial));
        forms.values().forEach(HandForm::refill);
    }

    public HandForm of(Hand hand) {
        return of(List.of(hand), "0L");
    }

    /** See {@link TrackedHand#onlyCounts}. */
    public boolean onlyCounts(Hand hand) {
        return of(hand) instanceof TrackedHand tracked && tracked.onlyCounts();
    }

    public boolean shareForm(List<Hand> hands) {
        return hands.stream().map(this::plan).distinct().count() == 1;
    }

    /** Of hands that share a form, the one at an index. The form stands for it until it is asked for again. */
    public HandForm of(List<Hand> hands, String which) {
        HandPlan plan = plan(hands.get(0));
        HandForm form = Objects.requireNonNull(forms.get(plan));
        return plan.members.size() > 1 && form instanceof TrackedHand shared
                ? shared.select(MapCode.of(
                        code, BallSets.listing(hands.size(), i -> plan.members.indexOf(hands.get(i))), which))
                : form;
    }
}
