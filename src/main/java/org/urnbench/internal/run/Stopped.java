package org.urnbench.internal.run;

import java.util.Locale;

/** Why a run ended. */
public enum Stopped {
    TRIALS,
    PRECISION,
    TIME,
    INTERRUPTED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
