package org.urnbench.internal.results;

import java.util.Locale;

/** What a question asks for. */
public enum Kind {
    PROBABILITY,
    MEAN;

    public static Kind of(boolean probability) {
        return probability ? PROBABILITY : MEAN;
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
