package org.urnbench;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A fault in a model, a simulation or a setting. The message names the cause, and the place where there is one. */
public class ExperimentException extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private final @Nullable String file;
    private final int line;
    private final int column;

    /** A line or column of 0 is unknown. */
    protected ExperimentException(
            String message, @Nullable Throwable cause, @Nullable String file, int line, int column) {
        super(message, cause);
        this.file = file;
        this.line = line;
        this.column = column;
    }

    /** The file that holds the fault; for a built-in or parsed model, its name. Empty for a fault in a setting. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    /** Counted from 1; 0 when unknown. */
    public int line() {
        return line;
    }

    /** Counted from 1; 0 when unknown. */
    public int column() {
        return column;
    }
}
