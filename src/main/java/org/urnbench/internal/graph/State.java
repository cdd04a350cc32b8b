package org.urnbench.internal.graph;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A point in a trial: all that its future depends on. Nobody changes the arrays once they are here. */
final class State {
    static final int ANY_STEP = -1;

    /** For each goal its given, then its value. */
    final Residual[] goals;

    /** Null where a step is finished. */
    final @Nullable Progress[] steps;

    final Pool pool;

    /** The step that has begun a throw or picked an urn, and so must go next. */
    final int busy;

    /** During a throw, where the trial goes on if its {@code until} fails. */
    final @Nullable State retry;

    private int hash;

    State(Residual[] goals, @Nullable Progress[] steps, Pool pool, int busy, @Nullable State retry) {
        this.goals = goals;
        this.steps = steps;
        this.pool = pool;
        this.busy = busy;
        this.retry = retry;
    }

    /** Every goal and until rewritten for the change. */
    State after(Change change) {
        Residual[] nextGoals = new Residual[goals.length];
        for (int i = 0; i < goals.length; i++) {
            nextGoals[i] = goals[i].after(change);
        }
        @Nullable Progress[] nextSteps = steps.clone();
        for (int step = change.step(); step < steps.length; step++) {
            Progress progress = steps[step];
            if (progress != null && progress.until() != null) {
                nextSteps[step] = progress.withUntil(progress.until().after(change));
            }
        }
        return new State(nextGoals, nextSteps, pool, busy, retry);
    }

    State with(int step, @Nullable Progress progress, Pool nextPool, int nextBusy, @Nullable State nextRetry) {
        @Nullable Progress[] nextSteps = steps.clone();
        nextSteps[step] = progress;
        return new State(goals, nextSteps, nextPool, nextBusy, nextRetry);
    }

    Progress progress(int step) {
        return Objects.requireNonNull(steps[step]);
    }

    /** The work of making one such state. */
    long cost() {
        long cost = 8L + steps.length / 2;
        for (Residual goal : goals) {
            cost += goal.size();
        }
        for (Progress progress : steps) {
            cost += progress == null || progress.until() == null
                    ? 0
                    : 2L * progress.until().size();
        }
        return cost;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof State that
                && busy == that.busy
                && Arrays.equals(goals, that.goals)
                && Arrays.equals(steps, that.steps)
                && pool.equals(that.pool)
                && Objects.equals(retry, that.retry);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            int combined = Residual.mix(pool.hashCode() + busy) + Objects.hashCode(retry);
            for (Residual goal : goals) {
                combined = Residual.mix(combined) + goal.hashCode();
            }
            for (Progress progress : steps) {
                combined = Residual.mix(combined) + Objects.hashCode(progress);
            }
            hash = combined;
        }
        return hash;
    }
}
