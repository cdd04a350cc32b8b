package org.urnbench.internal.spark;

import java.io.Serializable;
import java.util.Objects;
import java.util.UUID;
import org.apache.spark.api.java.function.Function;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.run.BlockRange;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.study.Recipe;
import org.urnbench.internal.tally.Tally;

/**
 * What an executor does. The reply follows from the recipe and the range alone, so a retry gives the same.
 *
 * @param id the same for all tasks of one recipe
 */
record RangeTask(UUID id, Recipe recipe) implements Function<BlockRange, RangeTask.Reply> {
    private static @Nullable UUID plannedId;
    private static @Nullable Job plannedJob;

    /** A model's fault travels as a value: thrown, Spark would retry it and bury its message. */
    record Reply(@Nullable Tally tally, @Nullable String fault) implements Serializable {
        Tally tallyOrThrow() {
            if (tally == null) {
                throw new BadInput(Objects.requireNonNull(fault));
            }
            return tally;
        }
    }

    @Override
    public Reply call(BlockRange range) {
        try {
            // A new worker each time, since a failed attempt may leave its kernel in mid-trial.
            return new Reply(jobOf(id, recipe).worker().run(range), null);
        } catch (BadInput fault) {
            return new Reply(null, fault.getMessage());
        }
    }

    /** Plans and compiles once per executor. Models run one after another, so the last one is all there is to keep. */
    private static synchronized Job jobOf(UUID id, Recipe recipe) {
        if (plannedJob == null || !id.equals(plannedId)) {
            plannedJob = recipe.job();
            plannedId = id;
        }
        return plannedJob;
    }
}
