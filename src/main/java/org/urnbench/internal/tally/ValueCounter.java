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

    private final int[] window = new int[WINDOW];
    private QuestionTally tally = new QuestionTally(1);
    private boolean aimed;
    private long firstBin;
    private int shift;

    /** Starts on a tally, for fewer than 2^31 values. */
    public void open(QuestionTally target) {
        tally = target;
        if (aimed) {
            Arrays.fill(window, 0);
        }
        aimed = false;
    }

    public void add(long[] values, int count) {
        if (count == 0) {
            return;
        }
        if (!aimed || shift != tally.histogram().shift()) {
            flush();
            aim(values, count);
        }
        if (shift == 0) {
            countExactly(values, count);
        } else {
            countInBins(values, count);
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
        firstBin = Math.max(-furthest, Math.min(furthest, centre)) - WINDOW / 2;
        aimed = true;
    }

    private void countExactly(long[] values, int count) {
        int[] bins = window;
        long first = firstBin;
        for (int i = 0; i < count; i++) {
            long bin = values[i] - first;
            if ((bin & -WINDOW) == 0) {
                bins[(int) bin]++;
            } else {
                tally.add(values[i]);
            }
        }
    }

    private void countInBins(long[] values, int count) {
        int[] bins = window;
        long first = firstBin;
        int width = shift;
        boolean modest = MODEST >> width > WINDOW;
        long counted = 0;
        long total = 0;
        long squaresHigh = 0;
        long squaresMiddle = 0;
        long squaresLow = 0;
        for (int i = 0; i < count; i++) {
            long value = values[i];
            long bin = (value >> width) - first;
            if ((bin & -WINDOW) == 0 && modest) {
                bins[(int) bin]++;
                counted++;
                total += value;
                long square = value * value;
                squaresHigh += Math.multiplyHigh(value, value);
                squaresMiddle += square >>> 32;
                squaresLow += square & 0xffffffffL;
            } else {
                tally.add(value);
            }
        }
        tally.addMoments(counted, total, squaresHigh, squaresMiddle, squaresLow);
    }
}
