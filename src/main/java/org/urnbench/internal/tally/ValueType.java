package org.urnbench.internal.tally;

/** What a question's trials give. */
public enum ValueType {
    /** 1 or 0, whose mean is a probability. */
    CONDITION,
    WHOLE,
    REAL;

    public boolean isProbability() {
        return this == CONDITION;
    }
}
