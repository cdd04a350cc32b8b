package org.urnbench.internal.results;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.stats.Verdict;

/**
 * A row of verdicts.csv.
 *
 * @param smallestP of the first run; among the tests that decided an alarming verdict, where there is one
 * @param worstTest names the test that gave it; empty when there is none
 * @param against what its tests held it against; for an alarming verdict, what that test did
 * @param retestP that test's p-value on fresh trials, where it was repeated
 */
public record VerdictRow(
        Backend backend,
        int tests,
        @Nullable Double smallestP,
        Verdict verdict,
        String worstTest,
        Set<Reference> against,
        @Nullable Double retestP) {}
