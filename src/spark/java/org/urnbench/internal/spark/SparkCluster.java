package org.urnbench.internal.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.cli.Cluster;
import org.urnbench.internal.run.BlockRange;
import org.urnbench.internal.run.Workers;
import org.urnbench.internal.study.Recipe;
import org.urnbench.internal.tally.Tally;

/**
 * Makes each range of blocks a Spark job of one task. Spark places it, retries it and returns one result; the driver
 * books the results in block order, as it does for threads.
 */
final class SparkCluster implements Cluster, AutoCloseable {
    /** Enough work to dwarf the cost of a task, and little enough for progress, --time and checkpoints. */
    private static final int BLOCKS_PER_TASK = 128;

    private static final long SIGNAL_GRACE_MILLIS = 1000;

    /** A task is taken for hung after this long, or after {@link #STRAGGLER_FACTOR} times the longest that has ended. */
    private static final long LEAST_PATIENCE_NANOS = 10_000_000_000L;

    private static final int STRAGGLER_FACTOR = 4;
    private static final long POLL_MILLIS = 100;

    private @Nullable JavaSparkContext context;

    @Override
    public Workers workers(Recipe recipe) {
        // Started late, so that help and bad arguments need no cluster.
        if (context == null) {
            context = start();
        }
        JavaSparkContext spark = context;
        int cores = Math.min(spark.defaultParallelism(), Workers.MAX_THREADS);
        // Longer tasks on a large cluster, so that the driver starts no more of them a second.
        long blocks = Math.max(BLOCKS_PER_TASK, 2L * cores);
        RangeTask task = new RangeTask(UUID.randomUUID(), recipe);
        AtomicLong longestNanos = new AtomicLong();
        return new Workers(cores, blocks, () -> range -> run(spark, task, range, longestNanos));
    }

    private static JavaSparkContext start() {
        try {
            JavaSparkContext spark = new JavaSparkContext(new SparkConf()
                    .setIfMissing("spark.app.name", "urnbench")
                    // Kryo, which a cluster may have as its default, cannot write records.
                    .set("spark.serializer", JavaSerializer.class.getName()));
            // Waits for executors, so that their cores are counted and the wait is no part of --time.
            spark.parallelize(List.of(0), spark.defaultParallelism()).count();
            return spark;
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            throw failure("Spark did not start", e);
        }
    }

    private static Tally run(JavaSparkContext spark, RangeTask task, BlockRange range, AtomicLong longestNanos) {
        RangeTask.Reply reply;
        try {
            reply = firstReply(spark.parallelize(List.of(range), 1).map(task), longestNanos);
        } catch (Exception e) {
            awaitSignal();
            throw failure(
                    "Spark gave up", e instanceof ExecutionException ? Objects.requireNonNullElse(e.getCause(), e) : e);
        }
        return reply.tallyOrThrow();
    }

    /**
     * Starts the task again whenever it is overdue, and takes the first reply, since all are equal. Spark's own
     * speculation compares the tasks of one job, and ours have one each. A late attempt keeps its slot until then, so that
     * the next goes elsewhere.
     */
    private static RangeTask.Reply firstReply(JavaRDD<RangeTask.Reply> job, AtomicLong longestNanos)
            throws ExecutionException, InterruptedException {
        List<Future<List<RangeTask.Reply>>> attempts = new ArrayList<>();
        try {
            for (long factor = 1; ; factor *= 2) {
                long startedAt = System.nanoTime();
                Future<List<RangeTask.Reply>> latest = job.collectAsync();
                attempts.add(latest);
                while (System.nanoTime() - startedAt
                        < factor * Math.max(LEAST_PATIENCE_NANOS, STRAGGLER_FACTOR * longestNanos.get())) {
                    try {
                        RangeTask.Reply reply = attempts.stream()
                                .filter(Future::isDone)
                                .findFirst()
                                .orElse(latest)
                                .get(POLL_MILLIS, TimeUnit.MILLISECONDS)
                                .get(0);
                        longestNanos.accumulateAndGet(System.nanoTime() - startedAt, Math::max);
                        return reply;
                    } catch (TimeoutException stillRunning) {
                        // An earlier attempt may have ended meanwhile.
                    }
                }
            }
        } finally {
            attempts.stream().filter(attempt -> !attempt.isDone()).forEach(attempt -> attempt.cancel(true));
        }
    }

    /** On Ctrl-C Spark's own hook cancels the jobs. The run must hear of the signal first, to end as partial. */
    private static void awaitSignal() {
        try {
            Thread.sleep(SIGNAL_GRACE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Spark's messages go on with a stack trace after their first line. */
    private static UncheckedIOException failure(String what, Throwable cause) {
        String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse(cause.toString());
        return new UncheckedIOException(what, new IOException(reason, cause));
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
