package org.urnbench.internal.run;

import java.util.Locale;

/** Why a run ended. */
public enum Stopped {
    TRIALS,
    PRECISION,
    TIME,
    INTERRUPTED,
    /** Under {@code compare}: the generator broke down, or a wait outlasted all chance. */
    STUCK;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
