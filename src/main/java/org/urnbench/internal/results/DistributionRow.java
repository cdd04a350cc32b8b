package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Interval;

/**
 * A row of distributions.csv: how often a numeric question took one value, or one in a range.
 *
 * @param below null for a single value; otherwise the range runs from {@code value} up to, but not including, this
 * @param atLeast the share of accepted trials with this value or a larger one
 * @param exactAtLeast its exact counterpart, which also accounts for the values that have no row
 */
public record DistributionRow(
        Subject subject,
        String question,
        Backend backend,
        @Nullable BigInteger seed,
        BigDecimal value,
        @Nullable BigDecimal below,
        long count,
        double estimate,
        Interval interval,
        double atLeast,
        @Nullable Double exact,
        @Nullable Double exactAtLeast) {}
