package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.SpeedRatio;

/**
 * Timings that can be compared: those of one model, in one unit, on as many threads.
 *
 * @param rows fastest first
 */
record Race(String name, List<ThroughputRow> rows) {
    static List<Race> in(List<ThroughputRow> throughput) {
        boolean threadsVary =
                throughput.stream().map(ThroughputRow::threads).distinct().count() > 1;
        List<Race> races = new ArrayList<>();
        for (List<ThroughputRow> rows : Groups.by(
                throughput, row -> List.of(row.subject().model(), row.subject().params(), row.unit(), row.threads()))) {
            rows.sort(Comparator.comparingDouble(ThroughputRow::perSecond).reversed());
            ThroughputRow first = rows.get(0);
            String threads = threadsVary ? ", " + Figures.count(first.threads(), "thread") : "";
            races.add(new Race(Names.of(first.subject()) + threads, rows));
        }
        return races;
    }

    ThroughputRow fastest() {
        return rows.get(0);
    }

    /** Whether the fastest is clearly ahead of every other. */
    boolean hasClearWinner() {
        return rows.size() > 1 && level().size() == 1;
    }

    /** The fastest, and those that cannot be told from it. */
    List<ThroughputRow> level() {
        return rows.stream()
                .filter(row -> !fastest().over(row).isClear() || row.equals(fastest()))
                .toList();
    }

    @Nullable
    ThroughputRow of(Backend backend) {
        return rows.stream()
                .filter(row -> row.backend().equals(backend))
                .findFirst()
                .orElse(null);
    }

    Grid table() {
        Grid grid = new Grid();
        for (ThroughputRow row : rows) {
            addCells(grid.row().text("back-end", row.backend().label()), row);
        }
        return grid;
    }

    void addCells(Grid grid, @Nullable ThroughputRow row) {
        grid.text(fastest().unit() + " per second", row == null ? "" : speed(row))
                .text("speed ratio", row == null ? "" : standing(row))
                .text("kernel", row == null || !differsByKernel() ? "" : row.kernel());
    }

    /** Whether the rows ran different code, so that a ratio is not that of the generators alone. */
    boolean differsByKernel() {
        return rows.stream().map(ThroughputRow::kernel).distinct().count() > 1;
    }

    /** The engines on which even the generators do not share a kernel. */
    List<String> enginesThatDifferByKernel() {
        return Groups.by(rows, row -> row.backend().engine()).stream()
                .filter(engine -> new Race(name, engine).differsByKernel())
                .map(engine -> engine.get(0).backend().engine())
                .toList();
    }

    /** How a row stands to the fastest. */
    private String standing(ThroughputRow row) {
        if (row.equals(fastest())) {
            return rows.size() > 1 ? "fastest" : "";
        }
        SpeedRatio ratio = fastest().over(row);
        String times = Figures.ratio(ratio.value());
        return ratio.isClear() ? times + "x slower (" + range(ratio) + ")" : "not told apart (" + range(ratio) + ")";
    }

    static String range(SpeedRatio ratio) {
        Interval interval = ratio.interval();
        if (interval == null) {
            return "too few samples";
        }
        if (Double.isInfinite(interval.high())) {
            return interval.low() > 0 ? "at least " + Figures.ratio(interval.low()) : "too noisy";
        }
        return Figures.ratio(interval.low()) + " to " + Figures.ratio(interval.high());
    }

    /** Such as "1.25 billion +/- 3%". */
    private static String speed(ThroughputRow row) {
        Interval interval = row.interval();
        return Figures.large(row.perSecond())
                + (interval == null
                        ? ""
                        : " +/- " + Figures.significant(100 * (interval.high() / row.perSecond() - 1), 2) + "%");
    }
}
