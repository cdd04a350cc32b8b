package org.urnbench.internal.engine.compiled.hands;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;

/** Picks the cheapest way to work out an aggregate, by a rough count of operations. */
final class Readings {
    private static final int MOST_KINDS = 64;
    private static final int MOST_PLACES = 32;
    private static final int MOST_RANKED = 1 << 12;

    /** A hand without a bound on its size is taken to be about this large. */
    private static final long USUAL_SIZE = 16;

    /** What it costs a ball to be listed in another hand, from which a tracker then gets it. */
    private static final long LISTING = 20;

    /** What it costs a ball to be sorted. */
    private static final long SORTING = 80;

    /** Writes the code of the aggregate for its arguments, which are longs. */
    interface Reading extends Function<List<String>, String> {
        /** A long that is negative if the aggregate is at least so high; null unless that is quicker than its value. */
        default @Nullable String reaches(long level) {
            return null;
        }
    }

    private final Code code;
    private final Bounds bounds;
    private final HandPlan plan;
    private final Expression.Aggregate aggregate;
    private final BallMap view;
    private final Span k;
    private final long ballsPerRead;
    private long lowestCost = Long.MAX_VALUE;
    private @Nullable Supplier<Reading> cheapest;

    private Readings(HandPlan plan, Expression.Aggregate aggregate, boolean afterEachBall) {
        code = plan.hands.code;
        bounds = plan.hands.bounds;
        this.plan = plan;
        this.aggregate = aggregate;
        view = aggregate.view();
        k = aggregate.operands().isEmpty()
                ? Span.ZERO
                : bounds.of(aggregate.operands().get(0));
        long most = bounds.count(aggregate).high();
        ballsPerRead = afterEachBall ? 1 : most > Integer.MAX_VALUE ? USUAL_SIZE : Math.max(1, most);
    }

    /** Null if only the general form serves it. */
    static @Nullable Reading choose(HandPlan plan, Expression.Aggregate aggregate, boolean afterEachBall) {
        Readings options = new Readings(plan, aggregate, afterEachBall);
        if (options.bounds.count(aggregate).isEmpty()) {
            return neverRead -> "0L";
        } else if (!options.bounds.of(aggregate).isSafe()) {
            return options.wideSum();
        } else if (aggregate.statistic() == Statistic.SUM) {
            plan.requireSum(options.view, afterEachBall && plan.counters.wordCount() < 4);
            return none -> plan.counters.sum(options.view);
        } else if (options.view.pieces().stream().anyMatch(piece -> piece.slope() >>> 1 != 0)) {
            return null;
        }
        BallMap seen = plan.balls.then(options.view);
        if (seen.image(Long.MIN_VALUE, Long.MAX_VALUE).isSafe()) {
            options.offerTotals(seen);
            if (plan.isTrackable()) {
                options.offerTrackers(seen);
            }
        }
        if (aggregate.statistic() != Statistic.ENDS
                && plan.changes
                && plan.canScan()
                && seen.image(Long.MIN_VALUE, Long.MAX_VALUE).isSafe()) {
            options.offer(3, SORTING * plan.size.high(), () -> {
                plan.isScanned = true;
                plan.needList(false);
                return arguments -> ((ArrayUrn) Objects.requireNonNull(plan.urn)).read(aggregate, arguments);
            });
        }
        return options.cheapest == null ? null : options.cheapest.get();
    }

    /** A counter that may wrap, beside a rough sum that cannot and so tells whether it has. */
    private @Nullable Reading wideSum() {
        Span each = plan.balls.then(view).image(Long.MIN_VALUE, Long.MAX_VALUE);
        if (aggregate.statistic() != Statistic.SUM
                || !plan.isTrackable()
                || !new Span(-(1L << 41), 1L << 41).covers(each.union(plan.size))) {
            return null;
        }
        plan.requireSum(view, true);
        WordTracker rough = plan.track(
                List.of(view, "rough"),
                () -> new WordTracker(code, 0, view, (sum, value) -> Code.fill("$ + ($ >> 20)", sum, value)));
        return none -> {
            code.raiseIf(
                    Code.fill("Math.abs($ - ($ >> 20)) >>> 43 != 0L", rough.word(), plan.counters.sum(view)),
                    Fault.overflow(aggregate.tooFew().place())::raise);
            return plan.counters.sum(view);
        };
    }

    private void offer(long perBall, long perRead, Supplier<Reading> option) {
        if (perBall * ballsPerRead + perRead < lowestCost) {
            lowestCost = perBall * ballsPerRead + perRead;
            cheapest = option;
        }
    }

    private void offerTracker(long perBall, long perRead, Supplier<Reading> option) {
        offer(perBall + (plan.getsHandfuls() ? 5 : 1) + (plan.feeds.isEmpty() ? 0 : LISTING), perRead, option);
    }

    private void offerTotals(BallMap seen) {
        Statistic statistic = aggregate.statistic();
        Kinds kinds = Kinds.of(BallSets.domain(seen), List.of(view), MOST_KINDS);
        if (kinds == null || statistic == Statistic.ENDS || plan.size.high() >>> 50 != 0) {
            return;
        }
        int words = RunningTotals.words(kinds.size(), plan.size.high());
        boolean byKind = statistic == Statistic.MOST || statistic == Statistic.MODE || statistic == Statistic.STRAIGHT;
        if (words == 1 || statistic != Statistic.STRAIGHT) {
            offer(
                    plan.totalled.contains(view) ? 0 : plan.getsHandfuls() ? words - 1 : 2L * words,
                    10L * words + (byKind ? 3 * Math.min(kinds.size(), plan.size.high() * words) : 0),
                    () -> {
                        plan.totalled.add(view);
                        RunningTotals totals = new RunningTotals(code, plan, kinds.sortedBy(view), false);
                        return new Reading() {
                            @Override
                            public String apply(List<String> arguments) {
                                return totals.read(aggregate, arguments, bounds);
                            }

                            @Override
                            public @Nullable String reaches(long level) {
                                return statistic == Statistic.MOST ? totals.hasSetOf(level) : null;
                            }
                        };
                    });
        }
    }

    private void offerTrackers(BallMap seen) {
        BallMap values = BallSets.values(seen);
        long size = BallSets.size(values);
        boolean seesAll = BallSets.domain(seen).equals(plan.balls) && size > 0;
        Statistic statistic = aggregate.statistic();
        switch (statistic) {
            case TOP, BOTTOM, NTH_HIGHEST -> offerRanks(seen, seesAll ? size : Span.ENDLESS);
            case SETS, MOST -> {
                if (k.isSingle() && k.low() == 1 && size <= Long.SIZE) {
                    offerTracker(
                            2,
                            1,
                            () -> seenBits(seen.then(BallSets.numbering(values, false))
                                    .then(BallSets.listing((int) size, i -> 1L << i))));
                } else if (k.isSingle()
                        && k.low() < RepeatCounts.MOST_CELLS
                        && seesAll
                        && size <= RepeatCounts.MOST_CELLS) {
                    offerTracker(k.low() == 1 ? 6 : 12, 0, () -> {
                        RepeatCounts counts = plan.track(
                                List.of(statistic, view, k.low()),
                                () -> new RepeatCounts(code, seen, k.low(), plan.size.high()));
                        return none -> counts.read();
                    });
                }
            }
            case ENDS -> offerEnds(seen, seesAll);
            case SUM, COUNT_BETWEEN, MODE, STRAIGHT -> {}
        }
    }

    private Reading seenBits(BallMap bits) {
        WordTracker seen =
                plan.track(List.of(bits), () -> new WordTracker(code, 0, bits, (word, bit) -> word + " | " + bit));
        return none -> "Long.bitCount(" + seen.word() + ")";
    }

    private void offerRanks(BallMap seen, long size) {
        boolean highest = aggregate.statistic() != Statistic.BOTTOM;
        boolean single = aggregate.statistic() == Statistic.NTH_HIGHEST;
        Span count = bounds.count(aggregate);
        long places = Math.min(k.high(), count.high());
        for (DrawAhead ahead : plan.getsHandfuls() ? List.<DrawAhead>of() : plan.hands.drawsAhead()) {
            BitSet ranks = ahead.ranksOf(aggregate);
            if (ranks != null) {
                offer(0, ahead.costToSort(ranks), () -> ahead.sumOf(ranks, view));
            }
        }
        if (places <= MOST_PLACES) {
            offerTracker(2 * placesToAdd(highest, places), k.isSingle() ? 0 : 4 * places, () -> {
                RankNetwork best = network(seen, highest).keeping(places);
                return arguments -> best.read(arguments.get(0), single);
            });
        }
        long dropped = count.high() - k.low();
        if (!single
                && count.isSingle()
                && k.isSingle()
                && dropped >= 0
                && dropped <= MOST_PLACES
                && count.times(bounds.values(aggregate)).isSafe()) {
            offerTracker(2 * placesToAdd(!highest, dropped) + 1, 0, () -> {
                RankNetwork worst = network(seen, !highest).keeping(dropped);
                plan.requireSum(view, false);
                return none -> plan.counters.sum(view) + " - " + worst.read(Code.literal(dropped), false);
            });
        }
        if (!single && size <= MOST_RANKED) {
            offerTracker(4, 20 + size / 4 + 4 * size * Math.min(places, ballsPerRead) / ballsPerRead, () -> {
                RankHistogram counts =
                        plan.track(List.of(seen, highest, size), () -> new RankHistogram(code, seen, highest));
                return arguments -> counts.sumOfBest(arguments.get(0));
            });
        }
    }

    private long placesToAdd(boolean highest, long places) {
        return plan.tracker(List.of(view, highest)) instanceof RankNetwork shared
                ? Math.max(0, places - shared.size())
                : places;
    }

    private RankNetwork network(BallMap seen, boolean highest) {
        Span values = seen.pieces().isEmpty() ? Span.ZERO : seen.image(Long.MIN_VALUE, Long.MAX_VALUE);
        return plan.track(List.of(view, highest), () -> new RankNetwork(code, view, values, highest));
    }

    /** The latest balls shift through one word, a few bits each. 0 stands for any other value, and for no ball. */
    private void offerEnds(BallMap seen, boolean seesAll) {
        SortedMap<Long, Long> symbols = new TreeMap<>();
        List<Long> pattern = aggregate.operands().stream()
                .map(value -> ((Expression.Constant) value).value())
                .toList();
        pattern.forEach(value -> symbols.putIfAbsent(value, symbols.size() + 1L));
        int bits = Digits.bits(symbols.size());
        if (seesAll && bits * pattern.size() < Long.SIZE) {
            offerTracker(3, 3, () -> {
                plan.needBalls(true);
                BallMap symbol = seen.then(BallMap.listing(symbols));
                WordTracker latest = plan.track(
                        List.of(symbol, bits),
                        () -> new WordTracker(
                                code, 0, symbol, (word, next) -> Code.fill("$ << $ | $", word, bits, next)));
                long wanted =
                        pattern.stream().reduce(0L, (word, value) -> word << bits | symbols.getOrDefault(value, 0L));
                return none -> Code.fill(
                        "((($ & $) ^ $) - 1L) >>> 63", latest.word(), (1L << (bits * pattern.size())) - 1, wanted);
            });
        }
    }
}
