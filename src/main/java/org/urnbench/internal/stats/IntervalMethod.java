package org.urnbench.internal.stats;

import org.urnbench.internal.BadInput;

/** How an interval is computed: the first two for a probability, {@link #T} for a mean. */
public enum IntervalMethod {
    WILSON("wilson", "Wilson"),
    CLOPPER_PEARSON("clopper-pearson", "Clopper-Pearson"),
    T("t", "t");

    private final String id;
    private final String label;

    IntervalMethod(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** The method that {@code --interval} names. */
    public static IntervalMethod forProbability(String id) {
        if (WILSON.id.equalsIgnoreCase(id)) {
            return WILSON;
        }
        if (CLOPPER_PEARSON.id.equalsIgnoreCase(id)) {
            return CLOPPER_PEARSON;
        }
        throw new BadInput("unknown interval '" + id + "': use wilson or clopper-pearson");
    }

    /** The name in flags and files. */
    public String id() {
        return id;
    }

    /** The name in a sentence. */
    public String label() {
        return label;
    }
}
