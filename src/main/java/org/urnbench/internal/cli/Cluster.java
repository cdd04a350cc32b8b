package org.urnbench.internal.cli;

import org.urnbench.internal.run.Workers;
import org.urnbench.internal.study.Recipe;

/** Runs the blocks of {@code run} elsewhere; see {@link Main#runOn}. */
@FunctionalInterface
public interface Cluster {
    /** Called once for each model or point of a sweep. */
    Workers workers(Recipe recipe);
}
