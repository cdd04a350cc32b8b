package org.urnbench.internal.engine.compiled;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.compiled.hands.Ball;
import org.urnbench.internal.engine.compiled.hands.Hands;
import org.urnbench.internal.engine.compiled.hands.TrackedHand;

/** Spares hands from counting many balls one by one. Where nothing reads them meanwhile, they learn at the end how the urns changed. */
final class LateCounts {
    /** Working out the change costs about as much for each kind as counting a ball does. */
    private static final int BALLS_PER_KIND = 2;

    private final Hands hands;
    private final LoopCost cost;

    /** The statements whose conditions trackers test, so that they read no count. */
    private final Set<Statement> endsOfWaits;

    private boolean isOn;

    LateCounts(Hands hands, LoopCost cost, Set<Statement> endsOfWaits) {
        this.hands = hands;
        this.cost = cost;
        this.endsOfWaits = endsOfWaits;
    }

    /** Whether the draw that is being written will be counted later. */
    boolean isOn() {
        return isOn;
    }

    void around(Statement whole, Runnable write) {
        Statement.Draw draw = isOn ? null : lateDraw(whole);
        if (draw == null) {
            write.run();
            return;
        }
        List<Hand> urns = draw.from().stream().distinct().toList();
        List<Supplier<Ball>> changes = urns.stream()
                .map(urn -> tracked(urn).watchChange(draw.growthOf(urn)))
                .toList();
        isOn = true;
        write.run();
        isOn = false;
        for (Supplier<Ball> change : changes) {
            Ball balls = change.get();
            draw.into().forEach(receiver -> tracked(receiver).count(balls, null));
        }
    }

    /** The one statement within that has to do with hands, if it is a draw that suits. */
    private Statement.@Nullable Draw lateDraw(Statement whole) {
        List<Statement> all = Nodes.statements(whole);
        List<Statement> handling = all.stream()
                .filter(inner ->
                        inner instanceof Statement.Draw || !Nodes.changed(inner).isEmpty())
                .toList();
        return handling.size() == 1
                        && handling.get(0) instanceof Statement.Draw draw
                        && suits(draw)
                        && cost.profile.ballsOf(draw) > BALLS_PER_KIND * kinds(draw) * cost.profile.of(whole)
                        && Nodes.exits(whole).isEmpty()
                        && all.stream().noneMatch(inner -> reads(inner, draw.into()))
                ? draw
                : null;
    }

    private boolean suits(Statement.Draw draw) {
        return hands.ahead(draw) == null
                && !cost.bounds.mayOverfill(draw)
                && Collections.disjoint(draw.from(), draw.into())
                && draw.from().stream()
                        .allMatch(urn -> draw.growthOf(urn) != 0
                                && hands.of(urn) instanceof TrackedHand tracked
                                && tracked.watchedKinds() > 0)
                && draw.into().stream()
                        .allMatch(hand -> hands.of(hand) instanceof TrackedHand tracked && tracked.isUnlisted());
    }

    private double kinds(Statement.Draw draw) {
        return draw.from().stream().mapToInt(urn -> tracked(urn).watchedKinds()).sum();
    }

    private boolean reads(Statement statement, List<Hand> receivers) {
        return !endsOfWaits.contains(statement)
                && Nodes.expressions(statement.expressions()).stream()
                        .anyMatch(part -> part instanceof Expression.Aggregate read && receivers.contains(read.hand()));
    }

    private TrackedHand tracked(Hand hand) {
        return (TrackedHand) hands.of(hand);
    }
}
