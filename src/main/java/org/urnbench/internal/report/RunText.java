package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.urnbench.internal.results.EstimateRow;
import org.urnbench.internal.results.ExactRow;
import org.urnbench.internal.results.Kind;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.Subject;

/** What {@code run} prints for one model: what all rows share above the table, and the rest in it. */
final class RunText {
    private final List<QuestionResult> results;
    private final EstimateRow first;
    private final List<String> swept;
    private boolean trialsVary;
    private boolean seedsVary;
    private boolean backendsVary;
    private boolean methodsVary;
    private boolean questionsVary;
    private boolean conditional;
    private boolean partial;

    RunText(List<QuestionResult> results) {
        this.results = results;
        first = results.get(0).row();
        List<Subject> points = new ArrayList<>();
        for (QuestionResult result : results) {
            EstimateRow row = result.row();
            points.add(row.run().subject());
            trialsVary |= row.run().trials() != first.run().trials();
            seedsVary |= !Objects.equals(row.run().seed(), first.run().seed());
            backendsVary |=
                    !row.run().backend().label().equals(first.run().backend().label());
            methodsVary |= row.method() != first.method();
            questionsVary |= !row.question().equals(first.question());
            conditional |= row.accepted() != row.run().trials();
            partial |= row.run().isPartial();
        }
        swept = Names.swept(points);
    }

    String text() {
        StringBuilder text = new StringBuilder(Names.titled(first.run().subject(), swept));
        text.append('\n').append(Printable.text(sharedFacts())).append('\n');
        if (partial) {
            text.append("PARTIAL RESULT: the run was interrupted, and these are the trials so far\n");
        }
        text.append('\n').append(table().aligned());
        for (QuestionResult result : results) {
            if (swept.isEmpty()
                    && result.row().kind() == Kind.MEAN
                    && result.row().interval() != null) {
                text.append('\n').append(TextHistogram.of(result));
                text.append('\n').append(SpreadTable.of(List.of(result.row())).aligned());
            }
        }
        return text.toString();
    }

    private String sharedFacts() {
        RunFacts run = first.run();
        List<String> facts = new ArrayList<>();
        if (!trialsVary) {
            facts.add(Figures.count(run.trials(), "trial") + (swept.isEmpty() ? "" : " per point"));
        }
        if (!seedsVary) {
            facts.add("seed " + run.seed() + (run.repeatable() ? "" : " (not repeatable)"));
        }
        if (!backendsVary) {
            facts.add("generator " + run.backend().rng() + ", engine "
                    + run.backend().engine());
        }
        if (swept.isEmpty() && !run.stopped().equals("trials") && !partial) {
            facts.add("stopped by --" + run.stopped());
        }
        return String.join(", ", facts);
    }

    private Grid table() {
        String heading = Cells.intervalHeading(first)
                + (methodsVary ? "" : " (" + first.method().label() + ")");
        String source = Cells.source(QuestionResult.rows(results));
        Grid grid = new Grid();
        for (QuestionResult result : results) {
            EstimateRow row = result.row();
            RunFacts run = row.run();
            Names.addColumns(grid.row(), run.subject(), swept);
            boolean named = questionsVary || swept.isEmpty() || !row.question().equals(Subject.ONLY_QUESTION);
            grid.text("question", named ? row.question() : "")
                    .text("back-end", backendsVary ? run.backend().label() : "")
                    .number("estimate", Cells.estimate(row))
                    .text(heading, Cells.interval(row))
                    .text("method", methodsVary ? row.method().label() : "")
                    .text(source, exact(result) + (row.isExpected() && source.equals("known") ? " (expected)" : ""))
                    .number("seed", seedsVary ? String.valueOf(run.seed()) : "")
                    .number("trials", trialsVary ? Figures.count(run.trials()) : "")
                    .number("accepted", conditional ? Figures.count(row.accepted()) : "")
                    .text("", Cells.odds(row))
                    .text("", run.isPartial() && !swept.isEmpty() ? "partial" : "");
            SpreadTable.addCells(grid, swept.isEmpty() ? null : row.spread());
        }
        return grid;
    }

    private static String exact(QuestionResult result) {
        ExactRow exact = result.exact();
        String fraction = exact == null ? "" : Cells.shortFraction(exact);
        return Cells.exact(result.row()) + (fraction.isEmpty() ? "" : " (" + fraction + ")");
    }
}
