package org.urnbench.internal.tally;

import java.util.Arrays;

/**
 * Tallies batches of values quickly. Values near the first batch's are counted in a plain array, a window on the
 * histogram with bins of the same width; only the strays take the histogram's own, slower path.
 */
public final class ValueCounter {
    /** The most values in a batch. */
    public static final int BATCH = 1 << 10;

    private static final int WINDOW = 2 * Histogram.COARSE;

    /** A batch of values this small sums within 64 bits. */
    private static final long MODEST = 1L << 50;

    /** And the squares of a batch of values this small. */
    private static final long SMALL = 1L << 26;

    private final int[] window = new int[WINDOW];
    private QuestionTally tally = new QuestionTally(1);
    private boolean aimed;
    private long firstBin;
    private int shift;

    /** A value is a stray when its distance from the start has one of these bits. */
    private long strayBits;

    private long start;

    /** Starts on a tally, for fewer than 2^31 values. */
    public void open(QuestionTally target) {
        tally = target;
        if (aimed) {
            Arrays.fill(window, 0);
        }
        aimed = false;
    }

    /** May reorder and overwrite the values. */
    public void add(long[] values, int count) {
        if (count == 0) {
            return;
        }
        if (!aimed || shift != tally.histogram().shift()) {
            flush();
            aim(values, count);
        }
        int inWindow = setStraysApart(values, count);
        countInWindow(values, inWindow);
        if (shift > 0) {
            addMoments(values, inWindow);
        }
    }

    /** Moves what the window holds into the tally. */
    public void flush() {
        for (int bin = 0; aimed && bin < WINDOW; bin++) {
            if (window[bin] != 0 && shift == 0) {
                tally.add(firstBin + bin, window[bin]);
            } else if (window[bin] != 0) {
                tally.histogram().add((firstBin + bin) << shift, window[bin]);
            }
            window[bin] = 0;
        }
        aimed = false;
    }

    private void aim(long[] values, int count) {
        shift = tally.histogram().shift();
        long low = Long.MAX_VALUE;
        long high = Long.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            low = Math.min(low, values[i] >> shift);
            high = Math.max(high, values[i] >> shift);
        }
        long centre = high / 2 - low / 2 < WINDOW / 2 ? low / 2 + high / 2 : values[0] >> shift;
        long furthest = (MODEST >> shift) - WINDOW;
        firstBin = furthest > 0 ? Math.max(-furthest, Math.min(furthest, centre)) - WINDOW / 2 : 0;
        start = firstBin << shift;
        strayBits = furthest > 0 ? (long) -WINDOW << shift : -1;
        aimed = true;
    }

    /** Tallies the values outside the window, moves the others to the front, and returns their number. */
    private int setStraysApart(long[] values, int count) {
        long first = start;
        long seen = 0;
        for (int i = 0; i < count; i++) {
            seen |= values[i] - first;
        }
        if ((seen & strayBits) == 0) {
            return count;
        }
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (((values[i] - first) & strayBits) == 0) {
                values[kept++] = values[i];
            } else {
                tally.add(values[i]);
            }
        }
        return kept;
    }

    /** Reads four values before it counts them: many cloud processors hold a load until earlier stores have an address. */
    private void countInWindow(long[] values, int count) {
        int[] bins = window;
        long first = start;
        int width = shift;
        int i = 0;
        for (; i + 4 <= count; i += 4) {
            int a = (int) ((values[i] - first) >> width);
            int b = (int) ((values[i + 1] - first) >> width);
            int c = (int) ((values[i + 2] - first) >> width);
            int d = (int) ((values[i + 3] - first) >> width);
            bins[a]++;
            bins[b]++;
            bins[c]++;
            bins[d]++;
        }
        for (; i < count; i++) {
            bins[(int) ((values[i] - first) >> width)]++;
        }
    }

    /** Bins wider than one value do not give the sum and the squares. */
    private void addMoments(long[] values, int count) {
        long total = 0;
        long high = 0;
        long middle = 0;
        long low = 0;
        if (Math.abs(start) + ((long) WINDOW << shift) < SMALL) {
            for (int i = 0; i < count; i++) {
                total += values[i];
                low += values[i] * values[i];
            }
        } else {
            for (int i = 0; i < count; i++) {
                long square = values[i] * values[i];
                total += values[i];
                high += Math.multiplyHigh(values[i], values[i]);
                middle += square >>> 32;
                low += square & 0xffffffffL;
            }
        }
        tally.addMoments(count, total, high, middle, low);
    }
}
