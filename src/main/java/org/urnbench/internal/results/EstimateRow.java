package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Quotients;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.IntervalMethod;
import org.urnbench.internal.stats.Warning;

/** A row of estimates.csv, convergence.csv or coverage.csv; {@link QuestionResult} makes them. Null is unknown. */
public record EstimateRow(
        RunFacts run,
        String question,
        Kind kind,
        long accepted,
        BigInteger total,
        @Nullable Double estimate,
        @Nullable Interval interval,
        double confidence,
        IntervalMethod method,
        @Nullable BigDecimal exact,
        @Nullable Double pValue,
        @Nullable Warning warning) {
    /** Whether there is an interval and an exact answer, and the one does not hold the other. */
    public boolean misses() {
        return interval != null && exact != null && !interval.contains(Quotients.toDouble(exact));
    }
}
