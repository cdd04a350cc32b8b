package org.urnbench.internal.engine.compiled;

import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.compiled.hands.Ball;
import org.urnbench.internal.engine.compiled.hands.DrawAhead;
import org.urnbench.internal.engine.compiled.hands.HandForm;
import org.urnbench.internal.engine.compiled.hands.Hands;
import org.urnbench.internal.engine.compiled.hands.TrackedHand;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.engine.compiled.source.RandomCode;

/** Writes the code of draws. With {@code countsLater}, the receivers' counters are left to {@link LateCounts}. */
record DrawWriter(Code code, Bounds bounds, Hands hands, RandomCode random, Repeater repeater, boolean countsLater) {
    /** So many cost less than the mispredicted end of a loop. */
    private static final long FEW_HANDFULS = 8;

    void write(Statement.Draw draw, String which, String count) {
        DrawAhead ahead = hands.ahead(draw);
        if (ahead != null) {
            ahead.write();
        } else {
            write(draw, 0, draw.from().size(), draw.from().size() == 1 ? which : code.let(which), count);
        }
    }

    /** Branches among the sources from {@code first} to before {@code end}, until those left share a form. */
    private void write(Statement.Draw draw, int first, int end, String which, String count) {
        List<Hand> sources = draw.from().subList(first, end);
        if (!hands.shareForm(sources)
                || sources.stream().map(draw::growthOf).distinct().count() > 1) {
            int middle = (first + end) / 2;
            code.branch(
                    which + " < " + middle,
                    () -> write(draw, first, middle, which, count),
                    () -> write(draw, middle, end, which, count));
            return;
        }
        String index = sources.size() == 1 ? "0L" : code.let("$ - $", which, first);
        Supplier<HandForm> source = () -> hands.of(sources, index);
        Span size = sources.stream().map(hand -> bounds.sizeBefore(draw, hand)).reduce(Span.EMPTY, Span::union);
        long growth = draw.growthOf(sources.get(0));
        boolean steady = size.isSingle() && growth == 0 && Collections.disjoint(sources, draw.into());
        if (byHandfuls(draw, source.get(), count)) {
            return;
        } else if (size.isSingle()) {
            source.get().knowSize(size.low());
        }
        Long balls = Code.valueOf(count);
        if (balls != null
                && !repeater.unrolls(balls)
                && growth != 0
                && Collections.disjoint(sources, draw.into())
                && !bounds.mayFaultItself(draw)
                && source.get() instanceof TrackedHand urn
                && urn.drawsBySize()) {
            inSeries(
                    draw,
                    source,
                    balls,
                    growth,
                    size.union(size.plus(Span.of(growth).times(Span.of(balls)))));
            return;
        }
        Span sizes = steady ? size : new Span(0, bounds.size(sources.get(0)).high());
        repeater.repeat(count, bounds.of(draw.count()), new Repeater.Round(Digits.perWord(sizes), 1, false, () -> {
            HandForm from = source.get();
            if (steady) {
                from.knowSize(size.low());
            }
            drawBall(draw, from, growth);
        }));
    }

    /** Many balls from an urn that changes steadily. */
    private void inSeries(Statement.Draw draw, Supplier<HandForm> source, long count, long growth, Span sizes) {
        int most = random.isReplay() ? 0 : Digits.perSeries(sizes);
        IntConsumer series = length -> {
            if (most > 1 && length > 0) {
                random.expectSeries(source.get().size(), sizes, growth, length);
            }
            Repeater.copies(length, () -> drawBall(draw, source.get(), growth));
        };
        int length = Math.max(1, most);
        repeater.repeat(
                count / length,
                new Repeater.Round(most > 1 ? 2 : Digits.perWord(sizes), length, false, () -> series.accept(length)));
        series.accept((int) (count % length));
    }

    private void count(Statement.Draw draw, Ball balls) {
        draw.into().forEach(receiver -> ((TrackedHand) hands.of(receiver)).count(balls, null));
    }

    private void drawBall(Statement.Draw draw, HandForm source, long growth) {
        Fault full = bounds.mayOverfill(draw) ? draw.full() : null;
        if (bounds.mayRunDry(draw)) {
            code.raiseIf(code.let(source.size()) + " == 0L", draw.dry()::raise);
        }
        Ball ball = source.draw(growth < 0);
        if (growth > 0) {
            source.add(ball, Code.literal(growth), full);
        }
        for (Hand receiver : draw.into()) {
            if (countsLater) {
                ((TrackedHand) hands.of(receiver)).track(ball);
            } else {
                hands.of(receiver).add(ball, "1L", full);
            }
        }
    }

    private boolean byHandfuls(Statement.Draw draw, HandForm source, String counted) {
        Span counts = bounds.of(draw.count());
        if (counts.high() < 2
                || bounds.mayFaultItself(draw)
                || !(source instanceof TrackedHand die)
                || die.largestHandful() < 2
                || !draw.into().stream().allMatch(hands::onlyCounts)) {
            return false;
        }
        Long count = Code.valueOf(counted);
        if (count == null) {
            // One ball fewer leaves room in the table for each number of balls that count.
            int size = (int) Math.min(counts.high(), Math.max(2, die.largestHandful() - 1));
            String left = code.let(counted);
            Runnable handful = () -> {
                String now = code.extreme(false, left, Code.literal(size), counts.union(new Span(0, size)));
                count(draw, die.handful(size, now));
                code.line("$ -= $;", left, now);
            };
            if (counts.high() <= FEW_HANDFULS * size || code.mask() != null) {
                Repeater.copies((counts.high() + size - 1) / size, handful);
            } else {
                code.loop("while (" + left + " > 0L)", () -> Repeater.copies(FEW_HANDFULS / 2, handful));
            }
            return true;
        }
        IntConsumer handful = size -> count(draw, die.handful(size, null));
        int largest = die.largestHandful();
        int perWord = Math.max(1, Digits.perWord(bounds.size(draw.from().get(0))) / largest / 2 * 2);
        repeater.repeat(count / largest, new Repeater.Round(perWord, 1, false, () -> handful.accept(largest)));
        if (count % largest > 0) {
            handful.accept((int) (count % largest));
        }
        return true;
    }
}
