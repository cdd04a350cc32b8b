package org.urnbench.internal.results;

import java.util.Locale;

/** What a back-end's results are held against. */
public enum Reference {
    EXACT,
    EXPECTED,
    /** The other back-ends. */
    OTHERS,
    /** What every RandomGenerator promises: to return, with a value in range. */
    CONTRACT;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
