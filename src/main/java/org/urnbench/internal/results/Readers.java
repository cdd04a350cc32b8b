package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Quotients;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.IntervalMethod;
import org.urnbench.internal.stats.Verdict;
import org.urnbench.internal.stats.Warning;

/** Reads each kind of row, and checks its numbers against each other, because spreadsheets change numbers silently. */
final class Readers {
    /** A spreadsheet may keep only three digits of a number in scientific notation. */
    private static final double ROUNDING = 0.01;

    private Readers() {}

    static EstimateRow estimate(CsvRow row) {
        RunFacts run = new RunFacts(
                row.subject(),
                row.backend(),
                row.text("stream").replaceFirst("^(\\d+)[.,]0+$", "$1"),
                row.seed(),
                row.between("trials", 0, Long.MAX_VALUE),
                row.has("threads") ? row.smallCount("threads") : 0,
                row.optionalNumber("seconds"),
                row.name("stopped").toLowerCase(Locale.ROOT));
        Kind kind = row.oneOf("kind", Kind.values(), Kind::id);
        long accepted = row.between("accepted", 0, run.trials());
        BigInteger total = row.whole("total");
        Double estimate = kind == Kind.PROBABILITY ? row.optionalShare("estimate") : row.optionalNumber("estimate");
        if (estimate != null || accepted > 0) {
            double mean = Quotients.toDouble(total, BigInteger.valueOf(Math.max(1, accepted)));
            row.check(
                    estimate != null && Math.abs(estimate - mean) <= ROUNDING * Math.abs(mean),
                    "the estimate is not total / accepted; a spreadsheet may have rounded it or misread its decimal point");
        }
        Interval interval = row.optionalInterval("estimate");
        row.check(
                interval == null || interval.low() < interval.high(),
                "low equals high, so they have been rounded; save the file with all its decimals");
        BigDecimal exact = row.optionalDecimal("exact");
        if (exact != null && kind == Kind.PROBABILITY) {
            row.share("exact");
        }
        return new EstimateRow(
                run,
                row.name("question"),
                kind,
                accepted,
                total,
                estimate,
                interval,
                row.share("confidence"),
                row.oneOf("method", IntervalMethod.values(), IntervalMethod::id),
                exact,
                row.optionalShare("p_value"),
                warning(row));
    }

    private static @Nullable Warning warning(CsvRow row) {
        return row.has("warning") ? row.oneOf("warning", Warning.values(), Warning::id) : null;
    }

    static DistributionRow distribution(CsvRow row) {
        return new DistributionRow(
                row.subject(),
                row.name("question"),
                row.backend(),
                row.seed(),
                row.between("value", Long.MIN_VALUE, Long.MAX_VALUE),
                row.between("count", 0, Long.MAX_VALUE),
                row.share("estimate"),
                row.interval("estimate"),
                row.share("at_least"),
                row.optionalShare("exact"),
                row.has("exact_at_least") ? row.share("exact_at_least") : null);
    }

    static ThroughputRow throughput(CsvRow row) {
        return new ThroughputRow(
                row.subject(),
                row.backend(),
                row.smallCount("threads"),
                row.positive("per_second"),
                row.name("unit"),
                row.optionalInterval("per_second"),
                row.share("confidence"),
                row.smallCount("forks"),
                row.smallCount("samples"));
    }

    static VerdictRow verdict(CsvRow row) {
        return new VerdictRow(
                row.backend(),
                row.smallCount("tests"),
                row.optionalShare("smallest_p"),
                row.oneOf("verdict", Verdict.values(), Verdict::id),
                row.has("worst_test") ? row.text("worst_test") : "");
    }

    static PeerRow peer(CsvRow row) {
        return new PeerRow(
                row.name("model"),
                row.name("peer"),
                row.positive("per_second"),
                row.name("unit"),
                row.has("ratio") ? row.positive("ratio") : null);
    }
}
