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

    /** A window of few bins has four copies this far apart, used in turn, so that a common value need not wait on itself. */
    private static final int COPY_DISTANCE = WINDOW / 4 + 16;

    private static final int FEW_BINS = WINDOW / 8;

    /** Fewer values than this say too little about the spread of those to come. */
    private static final int TELLING_BATCH = 32;

    /** A batch of values this small sums within 64 bits. */
    private static final long MODEST = 1L << 50;

    /** And the square of one this small fits 64 bits. */
    private static final long SMALL = 1L << 31;

    private final int[] window = new int[WINDOW];
    private QuestionTally tally = new QuestionTally(1);
    private boolean aimed;
    private long firstBin;
    private int shift;
    private int copyDistance;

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
        int end = count;
        for (int i = countInFours(values, 0, end); i < end; i = countInFours(values, i, end)) {
            if (((values[i] - start) & strayBits) == 0) {
                window[(int) ((values[i++] - start) >> shift)]++;
            } else {
                tally.add(values[i]);
                values[i] = values[--end];
            }
        }
        if (shift > 0) {
            addMoments(values, end);
        }
    }

    /** Moves what the window holds into the tally. */
    public void flush() {
        for (int cell = 0; aimed && cell < WINDOW; cell++) {
            if (window[cell] == 0) {
                continue;
            }
            long bin = firstBin + (copyDistance == 0 ? cell : cell % copyDistance);
            if (shift == 0) {
                tally.add(bin, window[cell]);
            } else {
                tally.histogram().add(bin << shift, window[cell]);
            }
            window[cell] = 0;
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
        boolean few = count >= TELLING_BATCH && high / 2 - low / 2 < FEW_BINS / 16;
        int bins = few ? FEW_BINS : WINDOW;
        copyDistance = few ? COPY_DISTANCE : 0;
        long furthest = (MODEST >> shift) - WINDOW;
        firstBin = furthest > 0 ? Math.max(-furthest, Math.min(furthest, centre)) - bins / 2 : 0;
        start = firstBin << shift;
        strayBits = furthest > 0 ? (long) -bins << shift : -1;
        aimed = true;
    }

    /**
     * Counts up to the first four values with a stray, or the last few, and returns where it stopped. It reads four before
     * it counts them: many cloud processors hold a load until earlier stores have an address.
     */
    private int countInFours(long[] values, int from, int to) {
        int[] cells = window;
        int mask = cells.length - 1;
        long first = start;
        long strays = strayBits;
        int width = shift;
        int distance = copyDistance;
        int i = from;
        for (; i < to - 3; i += 4) {
            long a = values[i] - first;
            long b = values[i + 1] - first;
            long c = values[i + 2] - first;
            long d = values[i + 3] - first;
            if (((a | b | c | d) & strays) != 0) {
                break;
            }
            cells[(int) (a >> width) & mask]++;
            cells[((int) (b >> width) + distance) & mask]++;
            cells[((int) (c >> width) + 2 * distance) & mask]++;
            cells[((int) (d >> width) + 3 * distance) & mask]++;
        }
        return i;
    }

    /** Bins wider than one value do not give the sum and the squares. */
    private void addMoments(long[] values, int count) {
        long total = 0;
        long high = 0;
        long middle = 0;
        long low = 0;
        if (Math.max(-start, start + ((long) WINDOW << shift)) < SMALL) {
            for (int i = 0; i < count; i++) {
                long square = values[i] * values[i];
                total += values[i];
                middle += square >>> 32;
                low += square;
            }
            low -= middle << 32;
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
