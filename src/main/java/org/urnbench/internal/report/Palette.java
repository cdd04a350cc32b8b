package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.report.Chart.Mark;
import org.urnbench.internal.report.Chart.Series;
import org.urnbench.internal.results.Backend;

/** Gives each generator one colour throughout a page. The replay engine is drawn hollow, where both are shown. */
final class Palette {
    /** As many as report.css defines. */
    static final int COLOURS = 7;

    private final List<String> generators = new ArrayList<>();
    private final boolean bothEngines;

    Palette(List<Backend> backends) {
        bothEngines = backends.stream().map(Backend::engine).distinct().count() > 1;
    }

    static String colour(int index) {
        return "c" + index % COLOURS;
    }

    Series series(Backend backend, List<Mark> marks) {
        if (!generators.contains(backend.rng())) {
            generators.add(backend.rng());
        }
        return new Series(
                Printable.text(backend.label()),
                colour(generators.indexOf(backend.rng())),
                bothEngines && backend.engine().equals("replay"),
                marks);
    }
}
