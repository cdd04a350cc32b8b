package org.urnbench;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.run.Wording;
import org.urnbench.internal.stats.Estimator;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.Warning;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.QuestionTally;

/** A probability or a mean, with its confidence interval. What is unknown is NaN, and {@link #warning} says why. */
public final class Estimate {
    private final String question;
    private final QuestionTally tally;
    private final boolean probability;
    private final Estimator estimator;
    private final @Nullable Interval interval;

    Estimate(String question, QuestionTally tally, boolean probability, Estimator estimator) {
        this.question = question;
        this.tally = tally;
        this.probability = probability;
        this.estimator = estimator;
        interval = estimator.interval(tally, probability);
    }

    /** The question's name. */
    public String question() {
        return question;
    }

    /** The share of successes, or the mean; NaN when no trial was accepted. */
    public double value() {
        return Objects.requireNonNullElse(Estimator.estimate(tally), Double.NaN);
    }

    /** The interval's lower end; NaN when no trial was accepted, or all values of a mean were equal. */
    public double low() {
        return interval == null ? Double.NaN : interval.low();
    }

    /** The interval's upper end; NaN when {@link #low} is. */
    public double high() {
        return interval == null ? Double.NaN : interval.high();
    }

    /** The interval's level, such as 0.95. */
    public double confidence() {
        return estimator.confidence();
    }

    /** The trials that met the question's {@code given}: all of them when it has none. */
    public long accepted() {
        return tally.accepted();
    }

    /** The exact number of successes, or the exact sum of the values. */
    public BigInteger total() {
        return tally.total();
    }

    /** Why the interval is missing or not to be trusted, as with a heavy tail, and what to try. */
    public Optional<String> warning() {
        return Optional.ofNullable(Warning.about(tally, probability)).map(Warning::message);
    }

    /**
     * How often each value came up. A success counts as 1 and a failure as 0.
     *
     * @throws IllegalStateException when more than 2^20 different values came up
     */
    public NavigableMap<Long, Long> distribution() {
        Histogram histogram = tally.histogram();
        if (histogram.shift() > 0) {
            throw new IllegalStateException(
                    "'" + question + "' took more than " + histogram.limit() + " different values, too many to list");
        }
        NavigableMap<Long, Long> counts = new TreeMap<>();
        histogram.bins().forEach(bin -> counts.put(bin.first(), bin.count()));
        return Collections.unmodifiableNavigableMap(counts);
    }

    /** Such as {@code answer: 0.19531 [0.19453, 0.19609], 95% Wilson interval}, and then any warning. */
    @Override
    public String toString() {
        String level = BigDecimal.valueOf(confidence()).movePointRight(2).toPlainString();
        String text = interval == null
                ? Double.toString(value())
                : Wording.estimate(value(), interval) + ", " + level + "% "
                        + estimator.method(probability).label() + " interval";
        return question + ": " + text + warning().map(why -> "; " + why).orElse("");
    }
}
