package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.BallClasses;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.BallMap.Piece;
import org.urnbench.internal.core.Hand;

/**
 * Small numbers for some balls. Those that no view tells apart are of one kind.
 *
 * @param examples a ball of each kind
 */
record Kinds(BallMap ofBall, List<Long> examples) {
    /** Null if there are none, or more than {@code most}. */
    static @Nullable Kinds of(BallMap balls, List<BallMap> views, int most) {
        BallClasses classes = new BallClasses(views);
        Map<List<Long>, Integer> bySignature = new HashMap<>();
        List<Long> examples = new ArrayList<>();
        List<Piece> pieces = new ArrayList<>();
        for (Piece stretch : balls.pieces()) {
            for (long last = stretch.first() - 1; last != stretch.last(); ) {
                long first = last + 1;
                last = Math.min(stretch.last(), classes.lastAlike(first));
                int kind = bySignature.computeIfAbsent(classes.signature(first), unused -> examples.size());
                if (kind == most) {
                    return null;
                } else if (kind == examples.size()) {
                    examples.add(first);
                }
                pieces.add(new Piece(first, last, 0, kind));
            }
        }
        return examples.isEmpty() ? null : new Kinds(BallMap.of(pieces), examples);
    }

    int size() {
        return examples.size();
    }

    long value(int kind, BallMap view) {
        return view.of(examples.get(kind));
    }

    BallMap balls() {
        return BallSets.listing(size(), examples::get);
    }

    Kinds sortedBy(BallMap key) {
        return reordered(IntStream.range(0, size())
                .boxed()
                .sorted(Comparator.comparingLong(kind -> value(kind, key)))
                .toList());
    }

    /** In the order of some hands' lists; null if a kind is in none, lies in two places of one, or they disagree. */
    @Nullable
    Kinds listedAsIn(List<Hand> hands) {
        Map<Integer, Integer> places = new LinkedHashMap<>();
        for (Hand hand : hands) {
            int reached = 0;
            for (Hand.Run run : hand.contents()) {
                for (Piece piece : ofBall.within(run.first(), run.last())) {
                    int place = places.computeIfAbsent((int) piece.offset(), unused -> places.size());
                    if (place < reached) {
                        return null;
                    }
                    reached = place;
                }
            }
        }
        return places.size() == size() ? reordered(List.copyOf(places.keySet())) : null;
    }

    private Kinds reordered(List<Integer> order) {
        long[] places = new long[size()];
        for (int place = 0; place < places.length; place++) {
            places[order.get(place)] = place;
        }
        return new Kinds(
                ofBall.then(BallSets.listing(size(), kind -> places[kind])),
                order.stream().map(examples::get).toList());
    }

    /** The balls of each kind that a hand starts with. */
    long[] counts(Hand hand) {
        long[] counts = new long[size()];
        for (Hand.Run run : hand.contents()) {
            for (Piece piece : ofBall.within(run.first(), run.last())) {
                counts[(int) piece.offset()] += (piece.last() - piece.first() + 1) * run.copies();
            }
        }
        return counts;
    }

    /** The same for the first kind, the first two, and so on. */
    long[] runningCounts(Hand hand) {
        long[] totals = counts(hand);
        Arrays.parallelPrefix(totals, Long::sum);
        return totals;
    }
}
