package org.urnbench.internal.spark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.serializer.JavaSerializer;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.cli.Cluster;
import org.urnbench.internal.cli.Recipe;
import org.urnbench.internal.run.BlockRange;
import org.urnbench.internal.run.Workers;
import org.urnbench.internal.tally.Tally;

/**
 * Makes each range of blocks a Spark job of one task. Spark places it, retries it and returns one result; the driver
 * books the results in block order, as it does for threads.
 */
final class SparkCluster implements Cluster, AutoCloseable {
    /** Enough work to dwarf the cost of a task, and little enough for progress, --time and checkpoints. */
    private static final int BLOCKS_PER_TASK = 128;

    private static final long SIGNAL_GRACE_MILLIS = 1000;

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
        return new Workers(cores, blocks, () -> range -> run(spark, recipe, range));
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

    private static Tally run(JavaSparkContext spark, Recipe recipe, BlockRange range) {
        RangeTask.Reply reply;
        try {
            reply = spark.parallelize(List.of(range), 1)
                    .map(new RangeTask(recipe))
                    .collect()
                    .get(0);
        } catch (Exception e) {
            awaitSignal();
            throw failure("Spark gave up", e);
        }
        return reply.tallyOrThrow();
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
    private static UncheckedIOException failure(String what, Exception cause) {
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
