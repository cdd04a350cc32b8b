package org.urnbench.internal.battery;

/**
 * What one test found.
 *
 * @param statistic of the test's most extreme part; NaN when there is none
 * @param pValue allows for the number of parts; NaN when there is none
 * @param retested whether a first result was borderline; the numbers are the second run's, if that could be made
 * @param sentence who would feel the failure, or why the test could not run; empty when it passed
 */
public record TestOutcome(
        String test, double statistic, double pValue, Soundness verdict, boolean retested, String sentence) {}
