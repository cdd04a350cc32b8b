package org.urnbench.internal.run;

import java.util.function.Supplier;

/**
 * Who runs the blocks of a {@code fast} job. Neither number changes the result.
 *
 * @param threads how many ranges are under way at once
 * @param blocksAtOnce the most blocks in one range
 * @param hire called once on each thread
 */
public record Workers(int threads, long blocksAtOnce, Supplier<Worker> hire) {
    public static final int MAX_THREADS = 4096;

    public static int cores() {
        return Math.min(Runtime.getRuntime().availableProcessors(), MAX_THREADS);
    }

    /** Threads of this JVM. */
    public static Workers local(Job job, int threads) {
        return new Workers(threads, 1, job::worker);
    }
}
