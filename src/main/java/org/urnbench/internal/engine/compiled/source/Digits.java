package org.urnbench.internal.engine.compiled.source;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.Span;

/**
 * Writes the code for uniform integers, several from one 64-bit word and all exactly unbiased.
 *
 * <p>For bounds known in advance, half a word is read as a fraction and multiplied by each bound in turn; the part
 * above the point is the digit. One test against the product of the bounds rejects the few fractions that would bias
 * any of them (Brackett-Rozinsky and Lemire's batched method). The digits are then independent, so a branch may leave
 * some unused. Halves need no 64-bit constants, for which the JIT has no registers to spare. A bound known only at run
 * time takes its own piece of a word.
 *
 * <p>Rejections are written out in place: around a call, however rare, the JIT keeps nothing in registers.
 */
public final class Digits implements RandomCode {
    private static final long HALF = 1L << Integer.SIZE;
    private static final long MOST_REJECTED = HALF / 32;
    private static final int SPARE_BITS = 8;

    // In bits. A wider bound leaves too few for its fraction in a product of 64 bits.
    private static final int WIDEST_BOUND = 28;
    private static final int WIDEST_FIXED_BOUND = 30;

    /** A chance looks at so many bits, and at more only when they tie. */
    public static final int CHANCE_BITS = 10;

    private static final int LONGEST_SERIES_TABLE = 1 << 13;

    private final Code code;
    private final Deque<Word> words = new ArrayDeque<>();
    private final Deque<Fraction> fractions = new ArrayDeque<>();

    /** The next word is fetched one ahead, so that its latency overlaps the work on this one, mispredictions included. */
    private final String ahead;

    private String series = "";
    private int leftInSeries;

    private final class Word {
        final String name = code.let(ahead);
        final Code.Line place = code.line("$ = random.nextLong();", ahead);
        int bitsLeft = Long.SIZE;
    }

    /** Half a word that serves bounds known in advance. */
    private final class Fraction {
        final String name = code.let(piece(Integer.SIZE));
        final Code.Line rejection = code.line("");
        long product = 1;
        String scaled = name;
        Code.Line scaledAt = rejection;

        String next(long bound) {
            String rest = code.follows(scaledAt) ? scaled : Code.fill("$ * $", name, product);
            scaled = code.name();
            scaledAt = code.line("long $ = ($ & $) * $;", scaled, rest, HALF - 1, bound);
            product *= bound;
            // In ints, which the JIT compares more cheaply; moving both sides by 2^31 orders them as if unsigned.
            rejection.rewrite(
                    HALF % product == 0
                            ? ""
                            : Code.fill(
                                    "while ((int) $ * ($) + 0x80000000 < ($)) $ = random.nextLong() >>> 32;",
                                    name,
                                    (int) product,
                                    (int) (HALF % product) + Integer.MIN_VALUE,
                                    name));
            return code.let("$ >>> 32", scaled);
        }
    }

    public Digits(Code code) {
        this.code = code;
        ahead = code.variable("long", "random.nextLong()");
    }

    private static boolean fits(long product, long bound) {
        long larger = Span.multiply(product, bound);
        return larger <= HALF / 2 && HALF % larger <= MOST_REJECTED;
    }

    /** How many digits with such a bound one word gives. */
    public static int perWord(Span bound) {
        if (!bound.isSingle() || bound.low() < 1) {
            return Math.max(1, Long.SIZE / (bits(bound.high()) + SPARE_BITS));
        }
        int count = 0;
        for (long product = 1; count < Integer.SIZE && fits(product, bound.low()); product *= bound.low()) {
            count++;
        }
        return Math.max(1, 2 * count);
    }

    /** How many bits a number that is not negative takes. */
    public static int bits(long number) {
        return Long.SIZE - Long.numberOfLeadingZeros(number);
    }

    @Override
    public boolean isReplay() {
        return false;
    }

    @Override
    public String below(String bound, long largest) {
        Long fixed = Code.valueOf(bound);
        if (leftInSeries > 0) {
            leftInSeries--;
            series = code.let("($ & $) * $", series, HALF - 1, bound);
            return code.let("$ >>> 32", series);
        } else if (fixed != null && fixed <= 1) {
            return "0L";
        } else if (fixed != null && fits(1, fixed)) {
            Fraction open = latest(fractions, fraction -> fraction.rejection);
            if (open == null || !fits(open.product, fixed)) {
                open = code.beforeLabels(Fraction::new);
                fractions.push(open);
            }
            return open.next(fixed);
        } else if (bits(largest) > (fixed == null ? WIDEST_BOUND : WIDEST_FIXED_BOUND)) {
            return code.let("below(random, $)", bound);
        }
        int width = Math.min(Long.SIZE - bits(largest), Long.SIZE / (Long.SIZE / (bits(largest) + SPARE_BITS)));
        String scaled = code.let("$ * $", piece(width), bound);
        String rest = Code.fill("($ & $)", scaled, (1L << width) - 1);
        code.line(
                "while ($$ < $ % $) $ = (random.nextLong() >>> $) * $;",
                fixed == null ? Code.fill("$ < $ && ", rest, bound) : "",
                rest,
                1L << width,
                bound,
                scaled,
                Long.SIZE - width,
                bound);
        return code.let("$ >>> $", scaled, width);
    }

    /** The first bits of a uniform fraction settle whether it is below the chance, unless the chance lies among them. */
    @Override
    public String chance(
            Supplier<List<String>> fraction,
            Span denominators,
            @Nullable UnaryOperator<String> threshold,
            boolean branches) {
        int bits = bits(denominators.high());

        if (bits + CHANCE_BITS > 61 || (denominators.isSingle() && bits <= (threshold == null ? CHANCE_BITS : 5))) {
            List<String> parts = fraction.get();
            return code.let(
                    "($ - $) >>> 63",
                    below(
                            denominators.isSingle() ? Code.literal(denominators.low()) : parts.get(1),
                            denominators.high()),
                    parts.get(0));
        }
        String leading = code.let(piece(CHANCE_BITS));
        String gap = threshold == null ? code.let("0L") : code.let(threshold.apply(leading));
        Runnable exactly = () -> {
            List<String> parts = fraction.get();
            code.line("$ = $ * $ - ($ << $);", gap, leading, parts.get(1), parts.get(0), CHANCE_BITS);
            code.block(Code.fill("if (($ & (-$ - $)) < 0L)", gap, gap, parts.get(1)), () -> {
                String rest = code.let("0L");
                code.line(
                        "do $ = random.nextLong() >>> Long.numberOfLeadingZeros($); while ($ >= $);",
                        rest,
                        parts.get(1),
                        rest,
                        parts.get(1));
                code.line("$ += $;", gap, rest);
            });
        };
        if (threshold == null) {
            exactly.run();
        } else if (branches) {
            // A miss then takes one test, for the tie and the branch together.
            String hit = code.let("0L");
            code.block(Code.fill("if ($ <= 0L)", gap), () -> {
                code.block(Code.fill("if ($ == 0L)", gap), exactly);
                code.line("$ = $ >>> 63;", hit, gap);
            });
            return hit;
        } else {
            code.block(Code.fill("if ($ == 0L)", gap), exactly);
        }
        return code.let("$ >>> 63", gap);
    }

    /** How many draws in a row from an urn of these sizes one half of a word serves. */
    public static int perSeries(Span sizes) {
        int count = 0;
        for (long product = sizes.high();
                sizes.high() - sizes.low() < LONGEST_SERIES_TABLE && product <= 2 * MOST_REJECTED && count < 8;
                count++) {
            product *= sizes.high();
        }
        return count;
    }

    /** The product of the bounds follows from the first, so it is looked up, beside the limit for rejection. */
    @Override
    public void expectSeries(String size, Span sizes, long growth, int count) {
        long[] cells = new long[(int) (sizes.high() - sizes.low() + 1)];
        for (int cell = 0; cell < cells.length; cell++) {
            long product = 1;
            for (int i = 0; i < count; i++) {
                // A draw past the urn's limits is never made, so any bound will do for it.
                product *= Math.max(1, Math.min(sizes.high(), sizes.low() + cell + i * growth));
            }
            cells[cell] = (HALF % product + Integer.MIN_VALUE) << Integer.SIZE | product;
        }
        String cell = code.lookUp(cells, Code.fill("($ - $)", size, sizes.low()));
        series = code.let(piece(Integer.SIZE));
        leftInSeries = count;
        code.line(
                "while ((int) $ * (int) $ + 0x80000000 < (int) ($ >> 32)) $ = random.nextLong() >>> 32;",
                series,
                cell,
                cell,
                series);
    }

    /** The last opened that this place may use. One from before a loop is out of reach inside it, but not after it. */
    private <T> @Nullable T latest(Deque<T> opened, Function<T, Code.Line> place) {
        return opened.stream()
                .filter(each -> code.follows(place.apply(each)))
                .findFirst()
                .orElse(null);
    }

    private String piece(int width) {
        Word word = latest(words, each -> each.place);
        if (word == null || word.bitsLeft < width) {
            word = code.beforeLabels(Word::new);
            words.push(word);
        }
        word.bitsLeft -= width;
        return Code.fill("($ >>> $ & $)", word.name, word.bitsLeft, (1L << width) - 1);
    }
}
