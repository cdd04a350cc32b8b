package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.engine.compiled.source.MapCode;

/**
 * A hand of few kinds as running totals: the balls of the first kind, of the first two, and so on. They are counters that
 * lie side by side in longs, each below a spare top bit, so that one subtraction compares them all with a number. That
 * finds a drawn ball, cuts off the highest or lowest, and gives every statistic that needs no order, without a branch.
 */
final class RunningTotals implements Urn {
    /** So few totals are quicker to draw from in a long each. */
    private static final int FEW_KINDS = 3;

    private final Code code;
    private final HandPlan plan;
    private final Kinds kinds;
    private final long most;
    private final int perWord;
    private final int width;
    private final long ones;
    private final long tops;
    private final long fieldMask;

    /** What a ball adds to each word. Totals past the last kind repeat its total. */
    private final List<BallMap> views = new ArrayList<>();

    RunningTotals(Code code, HandPlan plan, Kinds kinds, boolean forDraws) {
        this.code = code;
        this.plan = plan;
        this.kinds = kinds;
        most = Math.max(1, plan.size.high());
        int words = forDraws && kinds.size() <= FEW_KINDS ? kinds.size() : words(kinds.size(), most);
        perWord = (kinds.size() + words - 1) / words;
        // Totals that are never added up leave the rest of their word to other counters.
        boolean isNarrow = !forDraws && words == 1 && plan.onlyCompares();
        width = isNarrow ? Digits.bits(most) + 1 : Long.SIZE / perWord;
        ones = onesFrom(0);
        tops = ones << (width - 1);
        fieldMask = -1L >>> (Long.SIZE - width);
        for (int first = 0; first < kinds.size(); first += perWord) {
            int skipped = first;
            views.add(plan.counters.cut(
                    kinds.ofBall().then(BallSets.listing(kinds.size(), kind -> onesFrom(kind - skipped)))));
        }
        views.forEach(view -> plan.requireSum(view, !isNarrow));
    }

    static int words(int kinds, long mostBalls) {
        int perWord = Long.SIZE / (Digits.bits(Math.max(1, mostBalls)) + 1);
        return (kinds + perWord - 1) / perWord;
    }

    private long onesFrom(int first) {
        long bits = 0;
        for (int field = Math.max(0, first); field < perWord; field++) {
            bits |= 1L << (field * width);
        }
        return bits;
    }

    private List<String> words() {
        return views.stream().map(plan.counters::sum).toList();
    }

    private List<String> each(IntFunction<String> ofWord) {
        return IntStream.range(0, views.size()).mapToObj(ofWord).toList();
    }

    private String field(List<String> words, int kind) {
        return Code.fill("($ >>> $ & $)", words.get(kind / perWord), kind % perWord * width, fieldMask);
    }

    /** The ball at an index, with the kinds in order. It is in just those totals that lie above the index. */
    @Override
    public Ball take(String index, boolean removes) {
        List<String> words = words();
        List<String> above = each(word -> perWord > 1
                ? code.let("($ - ($ * $ - $)) >>> $ & $", words.get(word), index, ones, tops - ones, width - 1, ones)
                : word == views.size() - 1 ? "1L" : code.let("($ - $) >>> 63", index, words.get(word)));
        int fields = perWord * views.size();
        BallMap fromLast =
                BallSets.listing(fields + 1, count -> kinds.examples().get(Math.min(kinds.size() - 1, fields - count)));
        String count = code.join(
                " + ", each(word -> perWord > 1 ? "(long) Long.bitCount(" + above.get(word) + ")" : above.get(word)));
        return view -> views.contains(view) || (perWord == 1 && kinds.size() <= FEW_KINDS && products(view) < 2)
                ? sum(above, 1, view)
                : Ball.at(code, fromLast, count).through(view);
    }

    /** How many of the totals {@link #sum} must multiply. */
    private long products(BallMap view) {
        return IntStream.range(1, kinds.size())
                .filter(kind -> Math.abs(kinds.value(kind, view) - kinds.value(kind - 1, view)) > 1)
                .count();
    }

    /** The sum of a view over some balls, from their running totals. Totals with one factor are added up at once. */
    private String sum(List<String> words, long largest, BallMap view) {
        if (views.contains(view)) {
            return words.get(views.indexOf(view));
        }
        List<String> parts = new ArrayList<>();
        for (int word = 0; word < words.size(); word++) {
            Map<Long, List<Integer>> byStep = new TreeMap<>();
            for (int kind = word * perWord; kind < Math.min(kinds.size(), (word + 1) * perWord); kind++) {
                long step = kinds.value(kind, view) - (kind + 1 < kinds.size() ? kinds.value(kind + 1, view) : 0);
                byStep.computeIfAbsent(step, unused -> new ArrayList<>()).add(kind);
            }
            byStep.remove(0L);
            String totals = words.get(word);
            byStep.forEach((step, alike) -> {
                int together = (int) Math.min(perWord, Math.max(1, fieldMask / largest));
                for (int from = 0; from < alike.size(); from += together) {
                    List<Integer> some = alike.subList(from, Math.min(alike.size(), from + together));
                    long mask = some.stream()
                            .mapToLong(kind -> fieldMask << (kind % perWord * width))
                            .sum();
                    String total = some.size() == 1
                            ? field(words, some.get(0))
                            : Code.fill(
                                    "(($ & $) * $ >>> $ & $)", totals, mask, ones, (perWord - 1) * width, fieldMask);
                    parts.add(Code.fill("$ * $", total, step));
                }
            });
        }
        return "(" + code.join(" + ", parts) + ")";
    }

    int kindCount() {
        return kinds.size();
    }

    /** See {@link TrackedHand#watchChange}. */
    Supplier<Ball> watchChange(long growth) {
        List<String> before = words().stream().map(code::let).toList();
        return () -> {
            List<String> drawn = each(word -> code.let("($ - $) / $", words().get(word), before.get(word), growth));
            return view -> sum(drawn, most, view);
        };
    }

    /** The totals without the first balls, of which there are from 0 to as many as the hand can hold. */
    private List<String> without(String first) {
        List<String> words = words();
        return each(word -> {
            String less = code.let("($ | $) - $ * $", words.get(word), tops, first, ones);
            String enough = code.let("$ & $", less, tops);
            return code.let("$ & ($ - ($ >>> $))", less, enough, enough, width - 1);
        });
    }

    private List<String> minus(List<String> words, List<String> others) {
        return each(word -> code.let("$ - $", words.get(word), others.get(word)));
    }

    private String size() {
        return field(words(), kinds.size() - 1);
    }

    /** How many balls have a value below the limit, or up to it. The kinds rise with their values. */
    String countBelow(BallMap view, String limit, Span limits, boolean inclusive) {
        List<BallMap.Piece> pieces = new ArrayList<>();
        long from = Long.MIN_VALUE;
        for (int kind = 0; kind <= kinds.size(); kind++) {
            long to = kind == kinds.size() ? Long.MAX_VALUE : kinds.value(kind, view) - (inclusive ? 1 : 0);
            if (from <= to) {
                pieces.add(new BallMap.Piece(from, to, 0, kind - 1L));
                from = to + 1;
            }
        }
        String last = MapCode.of(code, BallSets.of(List.of(limits)).then(BallMap.of(pieces)), limit);
        List<String> words = words();
        return code.join(" + ", each(word -> {
            String place = code.let("$ - $", last, word * perWord);
            return code.let(
                    "$ >>> $ * $ & $ & ~($ | $ - $) >> 63",
                    words.get(word),
                    place,
                    width,
                    fieldMask,
                    place,
                    perWord - 1,
                    place);
        }));
    }

    /** The kinds rise with the key, and differ in it where the rule goes by rank. */
    void discard(Statement.Discard discard, List<String> arguments, Bounds bounds) {
        Span first = bounds.of(discard.expressions().get(0));
        Span counts = new Span(0, most);
        List<String> kept;
        if (arguments.size() == 1) {
            String count = code.extreme(
                    false,
                    code.extreme(true, arguments.get(0), "0L", first.union(counts)),
                    size(),
                    first.union(counts));
            kept = discard.rule() == Statement.Discard.Rule.LOWEST
                    ? without(count)
                    : minus(words(), without(code.let("$ - $", size(), count)));
        } else {
            String low = countBelow(discard.key(), arguments.get(0), first, false);
            String high = countBelow(
                    discard.key(),
                    arguments.get(1),
                    bounds.of(discard.expressions().get(1)),
                    true);
            List<String> between = minus(without(low), without(code.extreme(true, low, high, counts)));
            kept = discard.rule() == Statement.Discard.Rule.OUTSIDE ? between : minus(words(), between);
        }
        plan.counters.set(view -> sum(kept, most, view));
    }

    /** The kinds are the values of the aggregate's view, rising. */
    String read(Expression.Aggregate aggregate, List<String> arguments, Bounds bounds) {
        BallMap view = aggregate.view();
        String k = arguments.isEmpty() ? "" : arguments.get(0);
        Span counts = new Span(0, most);
        return switch (aggregate.statistic()) {
            case TOP -> sum(without(code.let("$ - $", size(), k)), most, view);
            case BOTTOM -> sum(minus(words(), without(k)), most, view);
            case NTH_HIGHEST -> take(code.let("$ - $", size(), k), false).through(view);
            case COUNT_BETWEEN -> {
                String low = countBelow(view, k, bounds.of(aggregate.operands().get(0)), false);
                String high = countBelow(
                        view, arguments.get(1), bounds.of(aggregate.operands().get(1)), true);
                yield code.extreme(true, code.let("$ - $", high, low), "0L", counts.minus(counts));
            }
            case SETS -> {
                Span wanted = bounds.of(aggregate.operands().get(0));
                String times = wanted.high() <= most
                        ? k
                        : code.extreme(false, k, Code.literal(most + 1), wanted.union(Span.of(most + 1)));
                yield code.join(
                        " + ",
                        counts().stream()
                                .map(word -> Code.fill("(long) Long.bitCount($)", atLeast(word, times)))
                                .toList());
            }
            case MOST -> commonest(0);
            case MODE ->
                Ball.at(code, kinds.balls(), code.let("$ & 255L", commonest(Byte.SIZE)))
                        .through(view);
            case STRAIGHT -> straight(view);
            case SUM, ENDS ->
                throw new IllegalArgumentException("running totals do not serve " + aggregate.statistic());
        };
    }

    /** Each kind's own count, where its total was. */
    private List<String> counts() {
        List<String> words = words();
        return each(word -> code.let(
                "$ - $ - $",
                words.get(word),
                perWord == 1 ? "0L" : Code.fill("($ << $ & $)", words.get(word), width, ones * fieldMask),
                word == 0 ? "0L" : field(words, word * perWord - 1)));
    }

    /** The top bits of the counts that reach a number. */
    private String atLeast(String counts, String times) {
        return Code.fill("($ + ($ - $ * $) & $)", counts, tops, times, ones, tops);
    }

    /** A long that is negative if some kind has so many balls. */
    String hasSetOf(long level) {
        List<String> counts = counts();
        String times = Code.literal(Math.max(0, Math.min(most + 1, level)));
        return code.let("-($ >>> 1)", code.let(code.join(" | ", each(word -> atLeast(counts.get(word), times)))));
    }

    /** The highest count, above the last kind that has it if there are bits for that. */
    private String commonest(int kindBits) {
        List<String> counts = counts();
        if (kindBits == 0 && most * counts.size() < kinds.size()) {
            return code.join(
                    " + ",
                    LongStream.rangeClosed(1, most)
                            .mapToObj(times -> "(" + hasSetOf(times) + " >>> 63)")
                            .toList());
        }
        String best = "0L";
        for (int kind = 0; kind < kinds.size(); kind++) {
            String ranked = kindBits == 0
                    ? field(counts, kind)
                    : Code.fill("($ << $ | $)", field(counts, kind), kindBits, kind);
            best = code.extreme(true, best, ranked, new Span(0, (most + 1) << kindBits));
        }
        return best;
    }

    /** For totals in one word. Each round keeps the kinds at which a longer run starts. */
    private String straight(BallMap view) {
        long followed = IntStream.range(0, kinds.size() - 1)
                .filter(kind -> kinds.value(kind, view) + 1 == kinds.value(kind + 1, view))
                .mapToLong(kind -> 1L << (kind * width))
                .sum();
        String starts = code.let("$ >>> $", atLeast(counts().get(0), "1L"), width - 1);
        List<String> lengths = new ArrayList<>();
        while (lengths.size() < Math.min(most, kinds.size())) {
            lengths.add(Code.fill("(-$ >>> 63)", starts));
            starts = code.let("$ & $ >>> $ & $", starts, starts, width, followed);
        }
        return code.join(" + ", lengths);
    }
}
