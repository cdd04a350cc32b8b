package org.urnbench.internal.results;

import java.util.Locale;

/** What a back-end's results are held against. */
public enum Reference {
    EXACT,
    EXPECTED,
    /** The other back-ends. */
    OTHERS;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
