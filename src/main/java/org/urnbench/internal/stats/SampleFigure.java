package org.urnbench.internal.stats;

import org.jspecify.annotations.Nullable;

/**
 * A figure of a distribution, such as its median.
 *
 * @param interval null where there is none; an end that the trials cannot bound is infinite
 * @param exact its true value, where the exact distribution is known
 */
public record SampleFigure(
        double value, @Nullable Interval interval, @Nullable Double exact) {}
