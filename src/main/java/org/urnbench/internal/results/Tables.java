package org.urnbench.internal.results;

import static org.urnbench.internal.results.Column.number;
import static org.urnbench.internal.results.Column.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Interval;

/** The columns of each result file. They are a contract: add at the end, and never rename. */
public final class Tables {
    static final String PARAM_PREFIX = "param_";

    private Tables() {}

    /** Also for convergence and coverage. */
    public static Table<EstimateRow> estimates(List<EstimateRow> rows) {
        List<Column<EstimateRow>> columns = new ArrayList<>(List.of(
                text("model", row -> row.run().subject().model()),
                text("question", EstimateRow::question),
                text("kind", row -> row.kind().id()),
                text("rng", row -> row.run().backend().rng()),
                text("engine", row -> row.run().backend().engine()),
                text("stream", row -> row.run().stream()),
                number("seed", row -> row.run().seed()),
                number("trials", row -> row.run().trials()),
                number("accepted", EstimateRow::accepted),
                number("total", EstimateRow::total),
                number("estimate", EstimateRow::estimate),
                number("low", row -> low(row.interval())),
                number("high", row -> high(row.interval())),
                number("confidence", EstimateRow::confidence),
                text("method", row -> row.method().id()),
                number("exact", EstimateRow::exact),
                number("p_value", EstimateRow::pValue),
                number("threads", row -> row.run().threads()),
                number("seconds", row -> row.run().seconds()),
                text("stopped", row -> row.run().stopped())));
        addParams(columns, rows, row -> row.run().subject());
        columns.add(text("title", row -> row.run().subject().title()));
        columns.add(text(
                "warning", row -> row.warning() == null ? null : row.warning().id()));
        return new Table<>(columns, rows);
    }

    public static Table<ExactRow> exact(List<ExactRow> rows) {
        List<Column<ExactRow>> columns = new ArrayList<>(List.of(
                text("model", row -> row.subject().model()),
                text("question", ExactRow::question),
                text("kind", row -> row.kind().id()),
                new Column<>("fraction", Column.Type.FRACTION, ExactRow::fractionText),
                number("exact", ExactRow::exact)));
        addParams(columns, rows, ExactRow::subject);
        return new Table<>(columns, rows);
    }

    public static Table<DistributionRow> distributions(List<DistributionRow> rows) {
        List<Column<DistributionRow>> columns = new ArrayList<>(List.of(
                text("model", row -> row.subject().model()),
                text("question", DistributionRow::question),
                text("rng", row -> row.backend().rng()),
                text("engine", row -> row.backend().engine()),
                number("seed", DistributionRow::seed),
                number("value", DistributionRow::value),
                number("count", DistributionRow::count),
                number("estimate", DistributionRow::estimate),
                number("low", row -> row.interval().low()),
                number("high", row -> row.interval().high()),
                number("at_least", DistributionRow::atLeast),
                number("exact", DistributionRow::exact)));
        addParams(columns, rows, DistributionRow::subject);
        columns.add(number("exact_at_least", DistributionRow::exactAtLeast));
        return new Table<>(columns, rows);
    }

    static Table<ThroughputRow> throughput(List<ThroughputRow> rows) {
        List<Column<ThroughputRow>> columns = new ArrayList<>(List.of(
                text("model", row -> row.subject().model()),
                text("rng", row -> row.backend().rng()),
                text("engine", row -> row.backend().engine()),
                number("threads", ThroughputRow::threads),
                number("per_second", ThroughputRow::perSecond),
                text("unit", ThroughputRow::unit),
                number("low", row -> low(row.interval())),
                number("high", row -> high(row.interval())),
                number("confidence", ThroughputRow::confidence),
                number("forks", ThroughputRow::forks),
                number("samples", ThroughputRow::samples)));
        addParams(columns, rows, ThroughputRow::subject);
        return new Table<>(columns, rows);
    }

    static Table<VerdictRow> verdicts(List<VerdictRow> rows) {
        return new Table<>(
                List.of(
                        text("rng", row -> row.backend().rng()),
                        text("engine", row -> row.backend().engine()),
                        number("tests", VerdictRow::tests),
                        number("smallest_p", VerdictRow::smallestP),
                        text("verdict", row -> row.verdict().id()),
                        text("worst_test", VerdictRow::worstTest)),
                rows);
    }

    static Table<PeerRow> peers(List<PeerRow> rows) {
        return new Table<>(
                List.of(
                        text("model", PeerRow::model),
                        text("peer", PeerRow::peer),
                        number("per_second", PeerRow::perSecond),
                        text("unit", PeerRow::unit),
                        number("ratio", PeerRow::ratio)),
                rows);
    }

    private static <R> void addParams(List<Column<R>> columns, List<R> rows, Function<R, Subject> subject) {
        Set<String> names = new LinkedHashSet<>();
        for (R row : rows) {
            names.addAll(subject.apply(row).params().keySet());
        }
        for (String name : names) {
            columns.add(number(
                    PARAM_PREFIX + name, row -> subject.apply(row).params().get(name)));
        }
    }

    private static @Nullable Double low(@Nullable Interval interval) {
        return interval == null ? null : interval.low();
    }

    private static @Nullable Double high(@Nullable Interval interval) {
        return interval == null ? null : interval.high();
    }
}
