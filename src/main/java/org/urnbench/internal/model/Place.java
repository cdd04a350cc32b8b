package org.urnbench.internal.model;

import org.urnbench.internal.BadInput;

/** A position in a model file; lines and columns count from 1. */
public record Place(String file, int line, int column) {
    public BadInput fault(String cause) {
        return new BadInput(this + ": " + cause);
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
