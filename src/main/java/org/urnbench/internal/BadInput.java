package org.urnbench.internal;

/** A fault in what the user gave us. The message names the cause and the place, and is shown as it stands. */
public final class BadInput extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    public BadInput(String message) {
        super(message);
    }

    public BadInput(String message, Throwable cause) {
        super(message, cause);
    }
}
