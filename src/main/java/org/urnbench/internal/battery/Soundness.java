package org.urnbench.internal.battery;

import java.util.Locale;

/** The verdict on one test or one generator. A generator gets the last of these that any of its tests got. */
public enum Soundness {
    PASSED,
    /** Failed, but only for linear structure, which few simulations feel. */
    LINEAR,
    /** The input ended, or the run was stopped, too early to say. */
    UNTESTED,
    FLAWED;

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
