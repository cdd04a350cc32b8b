package org.urnbench.internal.results;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Verdict;

/** A row of verdicts.csv. */
public record VerdictRow(
        Backend backend, int tests, @Nullable Double smallestP, Verdict verdict) {
    /** A row per back-end. Call it once, on the final results of the whole run: every further look adds false alarms. */
    public static List<VerdictRow> judge(List<QuestionResult> results) {
        Map<Backend, List<Double>> pValues = new LinkedHashMap<>();
        int testsInRun = 0;
        for (QuestionResult result : results) {
            List<Double> tests = result.soundPValues();
            pValues.computeIfAbsent(result.row().run().backend(), backend -> new ArrayList<>())
                    .addAll(tests);
            testsInRun += tests.size();
        }
        List<VerdictRow> rows = new ArrayList<>();
        for (Map.Entry<Backend, List<Double>> entry : pValues.entrySet()) {
            List<Double> tests = entry.getValue();
            Double smallest = tests.isEmpty() ? null : Collections.min(tests);
            rows.add(new VerdictRow(entry.getKey(), tests.size(), smallest, Verdict.of(smallest, testsInRun)));
        }
        return rows;
    }
}
