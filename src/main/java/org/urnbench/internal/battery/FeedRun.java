package org.urnbench.internal.battery;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.battery.Feed.SliceReader;

/**
 * Takes one feed through its tests in steps. In a step each test reads the current chunk while the next is filled, all
 * on any threads. Every test sees the same chunks in the same order, so the threads cannot change a result.
 */
final class FeedRun {
    private static final int NOT_READING = -1;

    private final Feed feed;
    private final SliceReader reader;
    private final boolean callsGenerator;
    private final List<TestRun> tests;
    private long[] current;
    private long[] next;
    private boolean nextIsFull;
    private boolean ended;
    private int chunksLeft;

    private final AtomicInteger position = new AtomicInteger(NOT_READING);
    private final AtomicReference<@Nullable String> fault = new AtomicReference<>();
    private int lastPosition;
    private int looksWithoutProgress;

    /** @param callsGenerator false for a file or pipe, which may wait, and whose errors say nothing of the words */
    FeedRun(Feed feed, SliceReader reader, boolean callsGenerator, List<TestRun> tests) {
        this.feed = feed;
        this.reader = reader;
        this.callsGenerator = callsGenerator;
        this.tests = tests;
        current = new long[feed.chunkWords];
        next = new long[feed.chunkWords];
    }

    /** The tasks of the next step, a read first if there is one; none at the end. The step before must be over. */
    List<Runnable> nextStep() {
        List<Runnable> tasks = new ArrayList<>();
        if (fault().isPresent()) {
            chunksLeft = 0;
            return tasks;
        }
        long[] chunk = next;
        next = current;
        current = chunk;
        boolean isFull = nextIsFull;
        nextIsFull = false;
        chunksLeft = tests.stream().mapToInt(TestRun::chunksLeft).sum();
        if (!ended && tests.stream().anyMatch(test -> test.chunksLeft() > (isFull ? 1 : 0))) {
            tasks.add(this::readNext);
        }
        for (TestRun test : tests) {
            if (isFull && test.chunksLeft() > 0) {
                tasks.add(() -> test.add(chunk));
            }
        }
        return tasks;
    }

    private void readNext() {
        try {
            for (int from = 0; from < next.length && !ended; from += Feed.SLICE) {
                position.lazySet(from);
                ended = Thread.currentThread().isInterrupted() || !reader.read(next, from);
            }
            nextIsFull = !ended;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            if (!callsGenerator) {
                throw e;
            }
            fault.compareAndSet(null, feed.call + " failed with " + e);
        } finally {
            position.set(NOT_READING);
        }
    }

    /** Looks at the read under way, and is true once: when it has stood still for so many looks. */
    boolean becomesStuck(int patience) {
        int now = position.get();
        looksWithoutProgress = now == lastPosition && now != NOT_READING ? looksWithoutProgress + 1 : 0;
        lastPosition = now;
        return callsGenerator
                && looksWithoutProgress >= patience
                && fault.compareAndSet(null, feed.call + " did not return");
    }

    /** How the generator broke down, if it did. */
    Optional<String> fault() {
        return Optional.ofNullable(fault.get());
    }

    /** The words that the tests had still to read when this step began, counted once for each test. */
    long workLeft() {
        return (long) chunksLeft * feed.chunkWords;
    }
}
