package org.urnbench.internal.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Verdict;

/**
 * A row of verdicts.csv.
 *
 * @param worstTest names the test that gave the smallest p-value; empty when there is none
 */
public record VerdictRow(
        Backend backend, int tests, @Nullable Double smallestP, Verdict verdict, String worstTest) {
    record Test(String name, double pValue) {}

    /** A row per back-end. Call it once, on the final results of the whole run: every further look adds false alarms. */
    public static List<VerdictRow> judge(List<QuestionResult> results) {
        Map<Backend, List<Test>> byBackend = new LinkedHashMap<>();
        for (QuestionResult result : results) {
            byBackend
                    .computeIfAbsent(result.row().run().backend(), backend -> new ArrayList<>())
                    .addAll(result.soundTests());
        }
        int testsInRun = byBackend.values().stream().mapToInt(List::size).sum();
        List<VerdictRow> rows = new ArrayList<>();
        byBackend.forEach((backend, tests) -> rows.add(tests.stream()
                .min(Comparator.comparingDouble(Test::pValue))
                .map(worst -> new VerdictRow(
                        backend, tests.size(), worst.pValue(), Verdict.of(worst.pValue(), testsInRun), worst.name()))
                .orElse(new VerdictRow(backend, 0, null, Verdict.UNTESTED, ""))));
        return rows;
    }
}
