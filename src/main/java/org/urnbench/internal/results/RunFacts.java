package org.urnbench.internal.results;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How one simulation was run; its questions share these.
 *
 * @param stream the stream version; for a run resumed across versions, each with its first trial
 * @param seed null only in a file whose seed a spreadsheet has rounded
 * @param seconds of the simulation alone; null when it was not timed
 * @param stopped {@code trials}, {@code precision}, {@code time}, {@code interrupted} or {@code stuck}
 * @param kernel empty in a file that does not say
 * @param repeatable false when the generator cannot be seeded, or the trial was seen to stray from its seed
 */
public record RunFacts(
        Subject subject,
        Backend backend,
        String stream,
        @Nullable BigInteger seed,
        long trials,
        int threads,
        @Nullable Double seconds,
        String stopped,
        String kernel,
        boolean repeatable) {
    /** The kernel of a trial that is the user's own Java code. */
    public static final String JAVA_KERNEL = "java";

    public boolean isPartial() {
        return stopped.equals("interrupted");
    }

    public boolean isStuck() {
        return stopped.equals("stuck");
    }
}
