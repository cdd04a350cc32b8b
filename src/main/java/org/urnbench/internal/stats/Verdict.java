package org.urnbench.internal.stats;

import java.util.Locale;

/** Whether a back-end's results agree with the exact answers. */
public enum Verdict {
    CONSISTENT,
    BIASED,
    UNTESTED;

    /** The chance that a run calls any sound back-end biased. */
    public static final double FALSE_ALARM_RATE = 0.001;

    /** Bonferroni's correction, which holds although questions share their trials. */
    public static double threshold(int testsInRun) {
        return FALSE_ALARM_RATE / Math.max(1, testsInRun);
    }

    public static Verdict of(double smallestP, int testsInRun) {
        return smallestP < threshold(testsInRun) ? BIASED : CONSISTENT;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
