package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.BallMap.Piece;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.engine.compiled.source.MapCode;

/**
 * The sums of some views over a hand's balls, packed side by side in longs so that one addition per ball moves many of
 * them. They are all that most hands need. A sum may wrap, where whatever is read from it is known to fit.
 */
final class Counters {
    private static final int FEW_MEMBERS = 4;

    private final Code code;
    private final HandPlan plan;
    private final List<Word> words = new ArrayList<>();
    private final Map<BallMap, Field> fields = new LinkedHashMap<>();

    /** Of hands that share a form, the one in use: a long expression. */
    String member = "0L";

    /** Their words, in one array that takes one register. It is declared once all words are known. */
    private String shared = "";

    private final class Word {
        final String name = plan.members.size() == 1 ? code.variable("long", "0L") : "";
        final int firstCell = words.size() * plan.members.size();
        BallMap view = BallMap.ZERO;
        int usedBits;

        String cell() {
            return plan.members.size() == 1 ? name : Code.fill("$[(int) $ + $]", shared, member, firstCell);
        }
    }

    private record Field(Word word, int shift, int bits) {}

    Counters(Code code, HandPlan plan) {
        this.code = code;
        this.plan = plan;
    }

    /** One map for all views that treat this hand's balls alike. */
    BallMap cut(BallMap view) {
        return BallMap.of(plan.balls.then(view.orElse(BallMap.ZERO)).pieces().stream()
                .map(piece -> piece.first() < piece.last()
                        ? piece
                        : new Piece(piece.first(), piece.first(), 0, piece.of(piece.first())))
                .toList());
    }

    /** Announces a sum, and says whether it is new. One that is read after every ball is better {@code alone}. */
    boolean require(BallMap view, boolean alone) {
        BallMap key = cut(view);
        if (!plan.changes || fields.containsKey(key)) {
            return false;
        }
        Span each = key.image(Long.MIN_VALUE, Long.MAX_VALUE);
        long highest = Span.multiply(plan.size.high(), each.high());
        int bits = alone || each.low() < 0 || highest >>> 60 != 0 ? Long.SIZE : Math.max(1, Digits.bits(highest));
        Word word = words.stream()
                .filter(other -> other.usedBits + bits <= Long.SIZE)
                .findFirst()
                .orElse(null);
        if (word == null) {
            word = new Word();
            words.add(word);
        }
        fields.put(key, new Field(word, word.usedBits, bits));
        word.view = word.view.plus(1L << word.usedBits, key);
        word.usedBits += bits;
        return true;
    }

    int wordCount() {
        return words.size();
    }

    /** Of a view that was announced. It changes with the hand. */
    String sum(BallMap view) {
        if (!plan.changes) {
            return MapCode.of(
                    code,
                    BallSets.listing(plan.members.size(), i -> BallSets.total(plan.members.get(i), view)),
                    member);
        }
        Field field = Objects.requireNonNull(fields.get(cut(view)));
        return field.bits == field.word.usedBits
                ? field.word.cell()
                : Code.fill("($ >>> $ & $)", field.word.cell(), field.shift, (1L << field.bits) - 1);
    }

    void refill() {
        long[] first = words.stream()
                .flatMapToLong(word -> plan.members.stream().mapToLong(hand -> BallSets.total(hand, word.view)))
                .toArray();
        boolean isAlone = plan.members.size() == 1;
        if (!isAlone && shared.isEmpty()) {
            shared = code.lasting("long[]", "new long[$]", first.length);
        }
        if (plan.members.size() > FEW_MEMBERS) {
            code.line("System.arraycopy($, 0, $, 0, $);", code.table(first), shared, first.length);
            return;
        }
        for (int i = 0; i < first.length; i++) {
            code.line("$ = $;", isAlone ? words.get(i).name : shared + "[" + i + "]", first[i]);
        }
    }

    /** Counts these balls, and no others. */
    void set(Ball balls) {
        words.forEach(word -> code.assign(word.cell(), balls.through(cut(word.view))));
    }

    void add(Ball ball, String copies) {
        for (Word word : words) {
            String each = ball.through(cut(word.view));
            code.increase(word.cell(), copies.equals("1L") ? each : each + " * " + copies);
        }
    }

    /** The JIT makes slower code of adding a product with -1. */
    void remove(Ball ball) {
        for (Word word : words) {
            code.decrease(word.cell(), ball.through(cut(word.view)));
        }
    }

    /** Adds the balls of another hand, which knows each of these sums. */
    void addAll(Ball others) {
        fields.forEach((view, field) ->
                code.increase(field.word.cell(), Code.fill("($ << $)", others.through(view), field.shift)));
    }
}
