package org.urnbench.internal.results;

import org.urnbench.internal.stats.Verdict;

/**
 * One test of one back-end.
 *
 * @param name the same for this test on every back-end and seed
 * @param ifFailed the verdict that a failure earns, going by the other back-ends' results
 */
public record BackendTest(
        Backend backend, Subject subject, String name, Reference against, double pValue, Verdict ifFailed) {}
