package org.urnbench.internal.report;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.urnbench.internal.results.DistributionRow;
import org.urnbench.internal.tally.Histogram.Bin;

/** Gives a distribution's rows whole positions, so that they can be gathered into bars. A whole value is its own position. */
final class ValueAxis {
    /** A row for each position; empty where the values are their own. */
    private final List<DistributionRow> ranked;

    private final Map<BigDecimal, Long> ranks = new TreeMap<>();

    ValueAxis(List<DistributionRow> rows) {
        Map<BigDecimal, DistributionRow> byValue = new TreeMap<>();
        if (!rows.stream().allMatch(ValueAxis::isWhole)) {
            rows.forEach(row -> byValue.put(row.value(), row));
        }
        ranked = List.copyOf(byValue.values());
        ranked.forEach(row -> ranks.put(row.value(), (long) ranks.size()));
    }

    private static boolean isWhole(DistributionRow row) {
        return row.below() == null
                && row.value().compareTo(BigDecimal.valueOf(row.value().longValue())) == 0;
    }

    long position(DistributionRow row) {
        return ranked.isEmpty() ? row.value().longValue() : requireNonNull(ranks.get(row.value()));
    }

    String label(Bin bar) {
        return ranked.isEmpty()
                ? Buckets.label(bar)
                : label(ranked.get((int) bar.first()), ranked.get((int) bar.last()));
    }

    /** With enough digits to tell the two ends apart. */
    static String label(DistributionRow first, DistributionRow last) {
        BigDecimal end = last.below() == null ? last.value() : last.below();
        BigDecimal width = end.subtract(first.value());
        if (width.signum() == 0) {
            return Figures.significant(end, Figures.SURE_DIGITS);
        }
        int digits = Math.max(0, Figures.exponent(end.abs().max(first.value().abs())) - Figures.exponent(width)) + 4;
        return Figures.significant(first.value(), digits) + " to " + Figures.significant(end, digits);
    }
}
