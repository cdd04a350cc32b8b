package org.urnbench.internal.graph;

import org.jspecify.annotations.Nullable;

/**
 * One thing that happens in a step: balls of one kind are drawn, a throw begins, or {@code from-one} picks.
 *
 * @param row the drawn label's row in the pool, as it was before
 */
record Change(
        int step, long throwsBegun, long balls, int kind, int label, long value, Pool.@Nullable Row row, int picked) {
    static Change balls(int step, long balls, Pool.Row row, Kinds kinds) {
        int kind = row.kind();
        return new Change(step, 0, balls, kind, kinds.label(kind), kinds.value(kind), row, -1);
    }

    static Change newThrow(int step) {
        return new Change(step, 1, 0, -1, -1, 0, null, -1);
    }

    static Change pick(int step, int source) {
        return new Change(step, 0, 0, -1, -1, 0, null, source);
    }
}
