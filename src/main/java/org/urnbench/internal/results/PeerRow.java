package org.urnbench.internal.results;

import org.jspecify.annotations.Nullable;

/**
 * A row of peers.csv: the speed of another program, or of urnbench beside it.
 *
 * @param unit {@code trials} or {@code rolls}
 * @param ratio the speed of {@code urnbench-fast} over this one
 */
public record PeerRow(
        String model,
        String peer,
        double perSecond,
        String unit,
        @Nullable Double ratio) {}
