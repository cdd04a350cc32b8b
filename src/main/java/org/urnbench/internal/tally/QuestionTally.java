package org.urnbench.internal.tally;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;

/** The values that one question took in its accepted trials. A condition takes 1 and 0. */
public final class QuestionTally implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Histogram histogram;
    private final WideSum total = new WideSum();
    private final WideSum squares = new WideSum();
    private long accepted;

    /** Whether the sums are these two, and the histogram counts {@link RealKeys}. */
    private boolean real;

    private BigDecimal realSum = BigDecimal.ZERO;
    private BigDecimal realSquares = BigDecimal.ZERO;

    public QuestionTally(int bins) {
        histogram = new Histogram(bins);
    }

    /** A tally as it was stored; the histogram holds the accepted trials and now belongs to this tally. */
    public QuestionTally(long accepted, BigInteger total, BigInteger sumOfSquares, Histogram histogram) {
        this.accepted = accepted;
        this.total.add(total);
        this.squares.add(sumOfSquares);
        this.histogram = histogram;
    }

    /** No real values yet, in bins that start 2^shift doubles wide. */
    public static QuestionTally real(int shift) {
        return real(0, BigDecimal.ZERO, BigDecimal.ZERO, new Histogram(Histogram.REAL, shift));
    }

    /** A tally of real values as it was stored. */
    public static QuestionTally real(long accepted, BigDecimal sum, BigDecimal sumOfSquares, Histogram histogram) {
        QuestionTally tally = new QuestionTally(0, BigInteger.ZERO, BigInteger.ZERO, histogram);
        tally.real = true;
        tally.addRealMoments(accepted, sum, sumOfSquares);
        return tally;
    }

    public void add(long value) {
        accepted++;
        total.addProduct(value, 1);
        squares.addProduct(value, value);
        histogram.add(value, 1);
    }

    /** Adds {@code count} trials that all gave {@code value}. */
    public void add(long value, long count) {
        if (count == 0) {
            return;
        }
        accepted += count;
        total.addProduct(value, count);
        if (value == (int) value) {
            squares.addProduct(value * value, count);
        } else {
            squares.add(BigInteger.valueOf(value).pow(2).multiply(BigInteger.valueOf(count)));
        }
        histogram.add(value, count);
    }

    void merge(QuestionTally other) {
        addRealMoments(other.accepted, other.realSum, other.realSquares);
        total.add(other.total());
        squares.add(other.sumOfSquares());
        histogram.merge(other.histogram);
    }

    public long accepted() {
        return accepted;
    }

    public boolean isReal() {
        return real;
    }

    /** The sum of the values, whole or real. */
    public BigDecimal sum() {
        return real ? realSum : new BigDecimal(total());
    }

    /** The sum of their squares. */
    public BigDecimal squares() {
        return real ? realSquares : new BigDecimal(sumOfSquares());
    }

    /** The value that the histogram counts under this key, to the nearest double. */
    public double valueOf(long key) {
        return real ? RealKeys.value(key) : (double) key;
    }

    /** The number of successes, or the sum of whole values. */
    public BigInteger total() {
        return total.value();
    }

    public BigInteger sumOfSquares() {
        return squares.value();
    }

    public Histogram histogram() {
        return histogram;
    }

    /** Adds values that the histogram gets separately. Their squares sum to high * 2^64 + middle * 2^32 + low. */
    void addMoments(long count, long sum, long high, long middle, long low) {
        accepted += count;
        total.addProduct(sum, 1);
        squares.addProduct(high << 2, 1L << 62);
        squares.addProduct(middle, 1L << 32);
        squares.addProduct(low, 1);
    }

    void addRealMoments(long count, BigDecimal sum, BigDecimal sumOfSquares) {
        accepted += count;
        realSum = realSum.add(sum);
        realSquares = realSquares.add(sumOfSquares);
    }
}
