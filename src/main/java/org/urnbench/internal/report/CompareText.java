package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.urnbench.internal.results.EstimateRow;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.stats.Verdict;

/** What {@code compare} prints: a table per model, the verdicts, and last the finding, where the eye comes to rest. */
final class CompareText {
    private static final int LINE_WIDTH = 100;

    private CompareText() {}

    static String of(Results results) {
        List<Race> races = Race.in(results.throughput());
        Map<String, List<Race>> racesByModel =
                Groups.index(races, race -> Names.of(race.fastest().subject()));
        List<String> blocks = new ArrayList<>();
        for (List<EstimateRow> rows :
                Groups.by(results.estimates(), row -> row.run().subject())) {
            Subject subject = rows.get(0).run().subject();
            blocks.add(model(rows, racesByModel.getOrDefault(Names.of(subject), List.of())));
        }
        if (!results.verdicts().isEmpty()) {
            blocks.add("Verdicts\n" + Findings.verdictTable(results.verdicts()).aligned());
        }
        Recommendation recommendation = new Recommendation(results, races);
        if (!results.checks().isEmpty()) {
            blocks.add("Generators\n" + recommendation.table().aligned());
        }
        boolean gated = !results.baseline().rows().isEmpty();
        if (gated) {
            blocks.add(BaselinePanels.text(results));
        }
        boolean anyConsistent = Findings.any(results.verdicts(), Verdict.CONSISTENT);
        String finding = wrapped(Findings.speed(races, results.verdicts()))
                + wrapped(Findings.kernels(races))
                + wrapped(String.join(" ", Findings.agreement(results.verdicts())))
                + wrapped(anyConsistent && results.checks().isEmpty() ? Findings.NO_CERTIFICATE : "")
                + wrapped(
                        races.isEmpty()
                                ? ""
                                : "Speeds and their ratios have "
                                        + Figures.level(races.get(0).fastest().confidence()) + " intervals, from "
                                        + Figures.count(races.get(0).fastest().forks(), "fork") + " each.")
                + wrapped(results.checks().isEmpty() ? "" : recommendation.sentence())
                + wrapped(
                        gated
                                ? BaselinePanels.finding(results) + " "
                                        + String.join(" ", BaselinePanels.details(results))
                                : "");
        blocks.add(finding);
        blocks.removeIf(String::isEmpty);
        return String.join("\n", blocks);
    }

    private static String model(List<EstimateRow> rows, List<Race> races) {
        StringBuilder text = new StringBuilder(Names.titled(rows.get(0).run().subject(), List.of())).append('\n');
        List<List<EstimateRow>> questions = Groups.by(rows, EstimateRow::question);
        boolean oneTable = questions.size() == 1
                && rows.get(0).spread() == null
                && races.size() == 1
                && races.get(0).rows().size() <= rows.size();
        for (List<EstimateRow> question : questions) {
            text.append("  ").append(Printable.text(facts(question))).append('\n');
            Grid grid = new Grid();
            for (EstimateRow row : question) {
                grid.row()
                        .text("back-end", row.run().backend().label())
                        .number("estimate", Cells.estimate(row))
                        .text(Cells.intervalHeading(row) + " (" + row.method().label() + ")", Cells.interval(row))
                        .number(
                                "trials",
                                sameTrials(question)
                                        ? ""
                                        : Figures.count(row.run().trials()))
                        .number("accepted", row.accepted() == row.run().trials() ? "" : Figures.count(row.accepted()))
                        .text("", Cells.ending(row))
                        .text("", row.run().repeatable() ? "" : "not repeatable");
                SpreadTable.addCells(grid, row.spread());
                if (oneTable) {
                    races.get(0).addCells(grid, races.get(0).of(row.run().backend()));
                }
            }
            text.append(grid.aligned());
        }
        for (Race race : oneTable ? List.<Race>of() : races) {
            text.append("  speed on ")
                    .append(Figures.count(race.fastest().threads(), "thread"))
                    .append('\n')
                    .append(race.table().aligned());
        }
        return text.toString();
    }

    private static String facts(List<EstimateRow> question) {
        EstimateRow first = question.get(0);
        List<String> seeds = question.stream()
                .map(row -> Objects.toString(row.run().seed(), "unknown"))
                .distinct()
                .toList();
        return first.question() + ": "
                + (first.exact() == null ? "" : Cells.source(first) + " " + Cells.exact(first) + ", ")
                + (sameTrials(question) ? Figures.count(first.run().trials(), "trial") + ", " : "")
                + "seed " + String.join(", ", seeds);
    }

    private static boolean sameTrials(List<EstimateRow> rows) {
        return rows.stream()
                .allMatch(row -> row.run().trials() == rows.get(0).run().trials());
    }

    static String wrapped(String sentences) {
        String rest = Printable.text(sentences);
        StringBuilder lines = new StringBuilder();
        while (!rest.isEmpty()) {
            int space = rest.length() <= LINE_WIDTH ? -1 : rest.lastIndexOf(' ', LINE_WIDTH);
            int end = space <= 0 ? rest.length() : space;
            lines.append(rest, 0, end).append('\n');
            rest = rest.substring(end).stripLeading();
        }
        return lines.toString();
    }
}
