package org.urnbench.internal.stats;

import java.util.Locale;

/** Whether a back-end's results agree with the known answers, or where there are none, with the other back-ends. Gravest first. */
public enum Verdict {
    BIASED,
    /** It contradicts other back-ends, and no majority says which are right. */
    DISPUTED,
    /** It contradicts an expected answer, but agrees with the other back-ends. */
    UNEXPECTED,
    CONSISTENT,
    UNTESTED;

    public boolean isAlarming() {
        return this != CONSISTENT && this != UNTESTED;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
