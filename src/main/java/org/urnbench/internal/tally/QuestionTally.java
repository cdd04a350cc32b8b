package org.urnbench.internal.tally;

import java.io.Serializable;
import java.math.BigInteger;

/** The values that one question took in its accepted trials. A condition takes 1 and 0. */
public final class QuestionTally implements Serializable {
    private static final long serialVersionUID = 1L;

    private final Histogram histogram;
    private final WideSum total = new WideSum();
    private final WideSum squares = new WideSum();
    private long accepted;

    QuestionTally(int bins) {
        histogram = new Histogram(bins);
    }

    /** A tally as it was stored; the histogram holds the accepted trials and now belongs to this tally. */
    public QuestionTally(long accepted, BigInteger total, BigInteger sumOfSquares, Histogram histogram) {
        this.accepted = accepted;
        this.total.add(total);
        this.squares.add(sumOfSquares);
        this.histogram = histogram;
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
        accepted += other.accepted;
        total.add(other.total());
        squares.add(other.sumOfSquares());
        histogram.merge(other.histogram);
    }

    public long accepted() {
        return accepted;
    }

    /** The number of successes, or the sum of the values. */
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
}
