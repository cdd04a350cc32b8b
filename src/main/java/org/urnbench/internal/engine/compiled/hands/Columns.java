package org.urnbench.internal.engine.compiled.hands;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.engine.BulkWords;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.tally.ValueCounter;

/**
 * The draws of one statement for a whole batch, with a row for each trial. Each step is a plain loop over columns, of which the
 * JIT makes vector code. The digits come as in {@link Digits}, and a row with a rejected fraction gives way to a spare one. That
 * is unbiased, because every bound is known in advance.
 */
public final class Columns {
    /** A bound times a third of a fraction's bits fits an int. */
    private static final long HIGHEST_BOUND = 1 << 21;

    private static final long FRACTIONS = 1L << Integer.SIZE;

    /** At most one row in so many has a rejected fraction. */
    private static final int ROWS_PER_REJECTION = 16;

    private final Recipe recipe;
    private final BulkWords words;
    private final int[][] columns;
    private final int[] index;

    /** Each row's plain bits, which several draws share out. */
    private final int[] plain;

    /** Negative for a row that cannot be used. */
    private final int[] rejected;

    /**
     * So many draws from an urn of this size, which changes by {@code growth} each time.
     *
     * @param totals if not null, the balls of the first kind, of the first two, and so on up to the last but one; a
     *     column then counts the draws that fell within one of them. Otherwise a column holds a ball's place in the urn
     *     as it started.
     * @param swaps pairs of columns that are then put in falling order
     */
    record Recipe(
            int count, long size, long growth, @Nullable List<Long> totals, List<Swap> swaps) {
        long balls(int draw) {
            return size + draw * growth;
        }

        /** A place in a larger urn is a digit and then so many plain bits, which may lead past its last ball. */
        int plainBits(int draw) {
            return Digits.bits(balls(draw) / Math.min(HIGHEST_BOUND, highestProduct(count)));
        }

        long bound(int draw) {
            return ((balls(draw) - 1) >> plainBits(draw)) + 1;
        }

        /** Whether this draw uses up its fraction, where the bounds up to it have this product. */
        boolean endsFraction(int draw, long product) {
            return draw == count - 1 || plainBits(draw) > 0 || product * bound(draw + 1) > highestProduct(count);
        }
    }

    record Swap(int higher, int lower) {}

    Columns(Recipe recipe) {
        this.recipe = recipe;
        long rejections = 0;
        long product = 1;
        for (int draw = 0; draw < recipe.count; draw++) {
            product *= recipe.bound(draw);
            if (recipe.endsFraction(draw, product)) {
                rejections += FRACTIONS % product + (recipe.plainBits(draw) > 0 ? FRACTIONS / recipe.bound(draw) : 0);
                product = 1;
            }
        }
        int rows = ValueCounter.BATCH + 16 * (int) (1 + rejections * ValueCounter.BATCH / 8 / FRACTIONS);
        words = new BulkWords(rows / 2);
        columns = new int[recipe.totals == null ? recipe.count : recipe.totals.size()][rows];
        index = new int[rows];
        plain = new int[rows];
        rejected = new int[rows];
    }

    private static long highestProduct(long count) {
        return FRACTIONS / ROWS_PER_REJECTION / count;
    }

    public int[] column(int number) {
        return columns[number];
    }

    /** Fills the first so many rows. */
    public void draw(RandomGenerator random, int trials) {
        words.start(random);
        do {
            drawAll(random);
        } while (!replaceRejected(trials));
        words.finish();
        for (int later = recipe.count - 1; recipe.totals == null && recipe.growth < 0 && later > 0; later--) {
            for (int earlier = later - 1; earlier >= 0; earlier--) {
                stepOver(columns[earlier], columns[later]);
            }
        }
        for (Swap swap : recipe.swaps) {
            order(columns[swap.higher], columns[swap.lower]);
        }
    }

    private void drawAll(RandomGenerator random) {
        List<Long> totals = recipe.totals;
        Arrays.fill(rejected, 0);
        for (int kind = 0; totals != null && kind < columns.length; kind++) {
            Arrays.fill(columns[kind], 0);
        }
        int[] fractions = {};
        long product = 0;
        int plainLeft = 0;
        for (int draw = 0; draw < recipe.count; draw++) {
            int[] places = totals == null ? columns[draw] : index;
            fractions = product == 0 ? words.next(random) : fractions;
            product = Math.max(1, product) * recipe.bound(draw);
            takeDigits(fractions, (int) recipe.bound(draw), places);
            if (recipe.endsFraction(draw, product)) {
                reject(fractions, (int) (FRACTIONS % product), rejected);
                product = 0;
            }
            int width = recipe.plainBits(draw);
            if (width > plainLeft) {
                System.arraycopy(words.next(random), 0, plain, 0, plain.length);
                plainLeft = Integer.SIZE;
            }
            if (width > 0) {
                plainLeft -= width;
                append(plain, plainLeft, width, (int) recipe.balls(draw) - 1, places, rejected);
            }
            for (int kind = 0; totals != null && kind < columns.length; kind++) {
                countWithin(index, totals.get(kind).intValue(), (int) recipe.growth, columns[kind]);
            }
        }
    }

    /** Returns false if the spare rows do not suffice. */
    private boolean replaceRejected(int trials) {
        int spare = trials;
        for (int row = nextRejected(0, trials); row < trials; row = nextRejected(row + 1, trials)) {
            while (spare < rejected.length && rejected[spare] < 0) {
                spare++;
            }
            if (spare == rejected.length) {
                return false;
            }
            for (int[] column : columns) {
                column[row] = column[spare];
            }
            spare++;
        }
        return true;
    }

    private int nextRejected(int from, int to) {
        int row = from;
        while (row < to && rejected[row] >= 0) {
            row++;
        }
        return row;
    }

    /** Java has no high half of a product of ints, so it is built from thirds. */
    private static void takeDigits(int[] fractions, int bound, int[] digits) {
        for (int i = 0; i < digits.length; i++) {
            int fraction = fractions[i];
            int lower = (fraction >>> 11 & 0x7ff) * bound + (((fraction & 0x7ff) * bound) >>> 11);
            digits[i] = ((fraction >>> 22) * bound + (lower >>> 11)) >>> 10;
            fractions[i] = fraction * bound;
        }
    }

    /** What is left of a fraction must not be below the limit, as an unsigned number. */
    private static void reject(int[] fractions, int limit, int[] rejected) {
        for (int i = 0; i < rejected.length; i++) {
            rejected[i] |= ~fractions[i] & (fractions[i] - limit);
        }
    }

    private static void append(int[] bits, int shift, int width, int lastPlace, int[] places, int[] rejected) {
        int mask = (1 << width) - 1;
        for (int i = 0; i < places.length; i++) {
            int place = (places[i] << width) | (bits[i] >>> shift & mask);
            places[i] = place;
            rejected[i] |= lastPlace - place;
        }
    }

    private static void countWithin(int[] index, int total, int growth, int[] drawn) {
        for (int i = 0; i < drawn.length; i++) {
            drawn[i] += (index[i] - total - drawn[i] * growth) >>> 31;
        }
    }

    /** Turns a place in the urn after an earlier draw into the place that the ball had before it. */
    private static void stepOver(int[] earlier, int[] later) {
        for (int i = 0; i < later.length; i++) {
            later[i] += (earlier[i] - 1 - later[i]) >>> 31;
        }
    }

    /** Java 17 makes no vector code of min and max. */
    private static void order(int[] higher, int[] lower) {
        for (int i = 0; i < lower.length; i++) {
            int a = higher[i];
            int b = lower[i];
            int shortfall = (a - b) & ((a - b) >> 31);
            higher[i] = a - shortfall;
            lower[i] = b + shortfall;
        }
    }

    /** The swaps of Batcher's merge exchange, without those that none of the wanted columns depends on. */
    static List<Swap> swapsFor(int count, BitSet wanted) {
        List<Swap> all = new ArrayList<>();
        int half = Integer.highestOneBit(count - 1);
        for (int bit = half; bit > 0; bit /= 2) {
            for (int reach = 2 * half; reach > bit; reach /= 2) {
                boolean isFirst = reach == 2 * half;
                int distance = isFirst ? bit : reach - bit;
                for (int i = 0; i + distance < count; i++) {
                    if ((i & bit) == (isFirst ? 0 : bit)) {
                        all.add(new Swap(i, i + distance));
                    }
                }
            }
        }
        BitSet needed = (BitSet) wanted.clone();
        Deque<Swap> kept = new ArrayDeque<>();
        for (int i = all.size() - 1; i >= 0; i--) {
            Swap swap = all.get(i);
            if (needed.get(swap.higher) || needed.get(swap.lower)) {
                needed.set(swap.higher);
                needed.set(swap.lower);
                kept.push(swap);
            }
        }
        return List.copyOf(kept);
    }
}
