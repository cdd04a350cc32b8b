package org.urnbench.internal.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.urnbench.internal.report.Chart.Form;
import org.urnbench.internal.report.Chart.Mark;
import org.urnbench.internal.report.Chart.Series;
import org.urnbench.internal.results.EstimateRow;

/** One question across a sweep. The param with the most values runs along the axis; the others make more curves. */
final class SweepPanel {
    private static final int MOST_POINTS = 200;
    private static final int MOST_BACKENDS = 14;

    private final List<EstimateRow> rows;
    private final String along;
    private final List<String> across;

    private SweepPanel(List<EstimateRow> rows, List<String> swept) {
        this.rows = rows;
        along = swept.stream()
                .max(Comparator.comparingLong(param ->
                        rows.stream().map(row -> value(row, param)).distinct().count()))
                .orElseThrow();
        across = swept.stream().filter(param -> !param.equals(along)).toList();
    }

    static Panel of(List<EstimateRow> rows, List<String> swept, Palette palette) {
        SweepPanel sweep = new SweepPanel(rows, swept);
        EstimateRow first = rows.get(0);
        List<Series> series = new ArrayList<>();
        int drawn = sweep.addSeries(series, palette);
        Grid table = EstimatePanels.table(rows, swept);
        String note = first.run().subject().title();
        if (table.rows() < rows.size()
                || drawn < rows.stream().filter(row -> row.estimate() != null).count()) {
            note += (note.isEmpty() ? "" : ". ") + "Of " + Figures.count(rows.size(), "result") + ", the chart shows "
                    + Figures.count(drawn) + " and the table " + Figures.count(table.rows())
                    + ", evenly spread; the CSV results hold them all.";
        }
        boolean exact = rows.stream().anyMatch(row -> row.exact() != null);
        return new Panel(
                first.run().subject().label(swept, first.question()),
                note,
                drawn == 0
                        ? null
                        : new Chart(
                                Form.CURVES,
                                "Value of " + Printable.text(sweep.along),
                                Cells.axisTitle(first),
                                List.of(),
                                series),
                "Each line joins the estimates along the sweep, inside the band of their "
                        + Cells.intervalHeading(first) + "s, which may be thinner than the line"
                        + (exact ? "; crosses mark the " + Cells.source(rows) + " answers." : "."),
                table);
    }

    /** Returns the number of estimates drawn. */
    private int addSeries(List<Series> series, Palette palette) {
        List<EstimateRow> drawable = new ArrayList<>(
                rows.stream().filter(row -> row.estimate() != null).toList());
        drawable.sort(Comparator.comparing(row -> value(row, along)));
        boolean oneBackend =
                rows.stream().map(row -> row.run().backend()).distinct().count() == 1;
        List<List<EstimateRow>> settings =
                Groups.thinned(Groups.by(drawable, this::setting), oneBackend ? Palette.COLOURS : 2);
        List<Mark> exact = new ArrayList<>();
        int drawn = 0;
        for (int i = 0; i < settings.size(); i++) {
            List<List<EstimateRow>> curves =
                    Groups.thinned(Groups.by(settings.get(i), row -> row.run().backend()), MOST_BACKENDS);
            for (List<EstimateRow> curve : curves) {
                List<Mark> marks = Groups.thinned(curve, MOST_POINTS).stream()
                        .map(row -> Mark.of(value(row, along).doubleValue(), row))
                        .toList();
                Series plain = palette.series(curve.get(0).run().backend(), marks);
                String name = (oneBackend ? "" : plain.name() + ", ") + setting(curve.get(0));
                series.add(
                        across.isEmpty()
                                ? plain
                                : new Series(
                                        name, oneBackend ? Palette.colour(i) : plain.colour(), plain.hollow(), marks));
                drawn += marks.size();
            }
            for (EstimateRow row : Groups.thinned(curves.get(0), MOST_POINTS)) {
                Double value = Cells.exactValue(row);
                if (value != null) {
                    exact.add(Mark.of(value(row, along).doubleValue(), value, null, Cells.exact(row)));
                }
            }
        }
        if (!exact.isEmpty()) {
            series.add(Series.exact(Cells.source(rows), exact));
        }
        return drawn;
    }

    private String setting(EstimateRow row) {
        return Printable.text(String.join(
                ", ",
                across.stream().map(param -> param + "=" + value(row, param)).toList()));
    }

    private static BigDecimal value(EstimateRow row, String param) {
        return row.run().subject().params().getOrDefault(param, BigDecimal.ZERO);
    }
}
