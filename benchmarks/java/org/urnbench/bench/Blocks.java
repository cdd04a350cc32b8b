package org.urnbench.bench;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.urnbench.internal.run.BlockRange;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Worker;
import org.urnbench.internal.tally.Tally;

/** A job's blocks, one after another, through the worker that {@code run} uses: seeding and tallying included. */
public final class Blocks {
    private final Worker worker;
    private final long blockTrials;
    private long next;

    /** Blocks differ in size, so JMH reports this count beside them: the {@code :trials} row is trials per second. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Count {
        public long trials;

        @Setup(Level.Iteration)
        public void reset() {
            trials = 0;
        }
    }

    Blocks(Job job) {
        worker = job.worker();
        blockTrials = job.plan().blockTrials();
    }

    Tally runNext(Count count) {
        Tally tally = worker.run(new BlockRange(next++, 1, blockTrials));
        count.trials += tally.trials();
        return tally;
    }
}
