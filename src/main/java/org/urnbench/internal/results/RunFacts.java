package org.urnbench.internal.results;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How one simulation was run; its questions share these.
 *
 * @param stream the stream version; for a run resumed across versions, each with its first trial
 * @param seed null only in a file whose seed a spreadsheet has rounded
 * @param seconds of the simulation alone; null when it was not timed
 * @param stopped {@code trials}, {@code precision}, {@code time} or {@code interrupted}
 */
public record RunFacts(
        Subject subject,
        Backend backend,
        String stream,
        @Nullable BigInteger seed,
        long trials,
        int threads,
        @Nullable Double seconds,
        String stopped) {
    public boolean isPartial() {
        return stopped.equals("interrupted");
    }
}
