package org.urnbench.internal.tally;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;

/**
 * The sum and the sum of squares of one block's real values. The sum carries its own rounding errors, which doubles its
 * digits. The squares are of distances from the first value, so that a tiny spread is not lost beside a large mean.
 *
 * <p>Each place in a batch has sums of its own. The JIT can then use vector instructions without reordering an addition,
 * so the result is the same on every processor.
 */
final class RealSums {
    /** Below this, some squares may have underflowed, and the magnified ones have not overflowed. */
    private static final double TINY_SQUARES = 1e-250;

    private static final double MAGNIFIER = 0x1p600;

    /** Past this the plain squares will do, which most blocks show in their first batch. */
    private static final double NOT_TINY_MAGNIFIED = 2 * TINY_SQUARES * MAGNIFIER * MAGNIFIER;

    private final double[] sums = new double[ValueCounter.BATCH];
    private final double[] errors = new double[ValueCounter.BATCH];
    private final double[] squares = new double[ValueCounter.BATCH];
    private double magnifiedSquares;
    private double pivot;
    private long count;
    private int lanes;

    void clear() {
        for (double[] lane : List.of(sums, errors, squares)) {
            Arrays.fill(lane, 0, lanes, 0);
        }
        magnifiedSquares = 0;
        count = 0;
        lanes = 0;
    }

    void add(double[] values, int size) {
        pivot = count == 0 ? values[0] : pivot;
        count += size;
        lanes = Math.max(lanes, size);
        addToLanes(values, size, sums, errors, squares, pivot);
        if (magnifiedSquares < NOT_TINY_MAGNIFIED) {
            for (int i = 0; i < size; i++) {
                double distance = (values[i] - pivot) * MAGNIFIER;
                magnifiedSquares += distance * distance;
            }
        }
    }

    private static void addToLanes(
            double[] values, int size, double[] sums, double[] errors, double[] squares, double pivot) {
        for (int i = 0; i < size; i++) {
            double value = values[i];
            double before = sums[i];
            errors[i] += roundingError(before, value);
            sums[i] = before + value;
        }
        for (int i = 0; i < size; i++) {
            double distance = values[i] - pivot;
            squares[i] += distance * distance;
        }
    }

    /** Exactly what {@code a + b} loses (Knuth's two-sum). */
    private static double roundingError(double a, double b) {
        double sum = a + b;
        double part = sum - a;
        return (a - (sum - part)) + (b - part);
    }

    /** Into the first lane. Apart from {@link #addTo}, or the JIT would spend half a second on compiling that for this loop. */
    private void gatherLanes() {
        for (int i = 1; i < lanes; i++) {
            errors[0] += roundingError(sums[0], sums[i]) + errors[i];
            sums[0] += sums[i];
            squares[0] += squares[i];
        }
    }

    /** Ends the block. From here on all is exact, so that blocks merge to the same result in any grouping. */
    void addTo(QuestionTally tally) {
        gatherLanes();
        double square = squares[0];
        BigDecimal sum = new BigDecimal(sums[0]).add(new BigDecimal(errors[0]));
        BigDecimal aboutPivot = square >= TINY_SQUARES
                ? new BigDecimal(square)
                : new BigDecimal(magnifiedSquares)
                        .multiply(new BigDecimal(1 / MAGNIFIER).pow(2))
                        .stripTrailingZeros();
        BigDecimal centre = new BigDecimal(pivot);
        BigDecimal shift = centre.multiply(sum.add(sum).subtract(centre.multiply(BigDecimal.valueOf(count))));
        tally.addRealMoments(count, sum, aboutPivot.add(shift));
    }
}
