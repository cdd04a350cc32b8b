package org.urnbench.internal.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Verdict;

/**
 * Gives each back-end its verdict. A test with a small p-value makes a suspect, and only fresh trials convict. Each level
 * is shared among that back-end's own tests (Bonferroni), so the number of other back-ends does not move it.
 */
public final class Judge {
    public static final double SUSPECTS = 0.01;
    public static final double CONVICTS = 0.001;

    /** So far beyond chance that a second look could add nothing. */
    public static final double NEEDS_NO_RETEST = 1e-9;

    /** Runs a subject again, on a seed that has not been used. */
    public interface Retest {
        /** For results that cannot be run again. The first run's p-values are then held to {@link #CONVICTS}. */
        Retest NONE = (subject, backends) -> List.of();

        /** No results when the run was interrupted. */
        List<QuestionResult> run(Subject subject, Set<Backend> backends);
    }

    private record Ruling(BackendTest test, @Nullable Double retestP, Verdict verdict) {}

    private final Map<Backend, List<BackendTest>> tests = new LinkedHashMap<>();
    private final Map<List<Object>, BackendTest> retests = new HashMap<>();

    private Judge() {}

    /**
     * A row per back-end. Call it once, on the final results of the whole run: every further look adds false alarms.
     *
     * @param further tests that left no results, such as of a wait that never ended; a retest may add to them */
    public static List<VerdictRow> verdicts(List<QuestionResult> results, List<BackendTest> further, Retest retest) {
        Judge judge = new Judge();
        results.forEach(result -> judge.testsOf(result.row().run().backend()));
        QuestionTests.of(results).forEach(test -> judge.testsOf(test.backend()).add(test));
        judge.retestSuspects(retest);
        further.forEach(test -> judge.testsOf(test.backend()).add(test));
        return judge.tests.keySet().stream().map(judge::verdict).toList();
    }

    private List<BackendTest> testsOf(Backend backend) {
        return tests.computeIfAbsent(backend, first -> new ArrayList<>());
    }

    /** None for a back-end that is biased beyond doubt already. */
    private List<BackendTest> suspects(Backend backend) {
        List<BackendTest> own = testsOf(backend);
        return own.stream().anyMatch(test -> isBelow(NEEDS_NO_RETEST, test) && test.ifFailed() == Verdict.BIASED)
                ? List.of()
                : own.stream()
                        .filter(test -> isBelow(SUSPECTS, test) && !isBelow(NEEDS_NO_RETEST, test))
                        .toList();
    }

    private boolean isBelow(double level, BackendTest test) {
        return test.pValue() < level / testsOf(test.backend()).size();
    }

    private void retestSuspects(Retest retest) {
        Map<Subject, Set<Backend>> wanted = new LinkedHashMap<>();
        for (Backend backend : tests.keySet()) {
            for (BackendTest suspect : suspects(backend)) {
                wanted.computeIfAbsent(suspect.subject(), first -> new LinkedHashSet<>())
                        .addAll(suspect.against() == Reference.EXACT ? Set.of(backend) : tests.keySet());
            }
        }
        wanted.forEach((subject, backends) ->
                QuestionTests.of(retest.run(subject, backends)).forEach(test -> retests.put(key(test), test)));
    }

    private static List<Object> key(BackendTest test) {
        return List.of(test.backend(), test.name(), test.against());
    }

    private VerdictRow verdict(Backend backend) {
        List<BackendTest> own = testsOf(backend);
        Set<BackendTest> suspects = Set.copyOf(suspects(backend));

        Ruling worst = own.stream()
                .map(test -> rule(test, suspects))
                .min(Comparator.comparing(Ruling::verdict)
                        .thenComparingDouble(ruling -> ruling.test().pValue()))
                .orElse(null);
        if (worst == null) {
            return new VerdictRow(backend, 0, null, Verdict.UNTESTED, "", Set.of(), null);
        }
        Set<Reference> against = worst.verdict().isAlarming()
                ? Set.of(worst.test().against())
                : own.stream().map(BackendTest::against).collect(Collectors.toSet());
        return new VerdictRow(
                backend,
                own.size(),
                worst.test().against() == Reference.CONTRACT
                        ? null
                        : worst.test().pValue(),
                worst.verdict(),
                worst.test().name(),
                against,
                worst.retestP());
    }

    private Ruling rule(BackendTest test, Set<BackendTest> suspects) {
        BackendTest again = suspects.contains(test) ? retests.get(key(test)) : null;
        return again == null
                ? new Ruling(test, null, isBelow(CONVICTS, test) ? test.ifFailed() : Verdict.CONSISTENT)
                : new Ruling(
                        test,
                        again.pValue(),
                        again.pValue() < CONVICTS / suspects.size() ? again.ifFailed() : Verdict.CONSISTENT);
    }
}
