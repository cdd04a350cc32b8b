package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.Chances;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.tally.Histogram.Bin;

/** A numeric question's distribution in a few lines of ASCII. */
final class TextHistogram {
    private static final int MOST_BARS = 20;
    private static final int LONGEST_BAR = 32;
    private static final int[] PERCENTILES = {5, 25, 50, 75, 95, 99};

    private TextHistogram() {}

    static String of(QuestionResult result) {
        List<Bin> bins = result.histogram().bins();
        List<Bin> bars = Buckets.of(bins, MOST_BARS);
        double accepted = (double) result.row().accepted();
        long tallest = 1;
        for (Bin bar : bars) {
            tallest = Math.max(tallest, bar.count());
        }
        // A coarse bin may reach past the values whose exact chances are listed.
        Chances chances = result.countsEveryValue() ? result.chances() : null;
        Grid grid = new Grid();
        long atLeast = result.row().accepted();
        for (Bin bar : bars) {
            grid.row()
                    .number(result.row().question(), Buckets.label(bar))
                    .number("share", Figures.percent((double) bar.count() / accepted))
                    .number(
                            "exact",
                            chances == null
                                    ? ""
                                    : Figures.percent(chances.atLeast(bar.first()) - chances.above(bar.last())))
                    .number("at least", Figures.percent((double) atLeast / accepted))
                    .text("", "#".repeat((int) Math.round(LONGEST_BAR * (double) bar.count() / (double) tallest)));
            atLeast -= bar.count();
        }
        return grid.aligned() + percentiles(bins);
    }

    private static String percentiles(List<Bin> bins) {
        List<String> parts = new ArrayList<>();
        for (int percent : PERCENTILES) {
            Bin bin = Buckets.percentile(bins, percent / 100.0);
            parts.add(percent + "%: " + Figures.count(bin.first() + (bin.last() - bin.first()) / 2));
        }
        long slack = (bins.get(0).last() - bins.get(0).first() + 1) / 2;
        return "  percentiles" + (slack == 0 ? "" : " (to within " + Figures.count(slack) + ")") + "  "
                + String.join("  ", parts) + "\n";
    }
}
