package org.urnbench.internal.run;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.tally.Tally;

/**
 * How far a run has come, in whole blocks.
 *
 * @param blocks the next block's index. It counts on across stream versions, so no block's seed is used twice.
 * @param streams each stream version that has had a part in the tally, oldest first
 * @param generatorState as Python or NumPy prints it, for a replay that keeps a checkpoint
 */
public record Position(
        Tally tally,
        long blocks,
        long nanos,
        List<Stream> streams,
        @Nullable String generatorState) {

    /** The trials from index {@code firstTrial} on came from this stream version, in blocks of this size. */
    public record Stream(int version, long firstTrial, long blockTrials) {}

    public static Position startOf(Job job) {
        Stream stream = new Stream(job.streamVersion(), 0, job.plan().blockTrials());
        return new Position(job.emptyTally(), 0, 0, List.of(stream), null);
    }

    Stream currentStream() {
        return streams.get(streams.size() - 1);
    }

    /** The {@code stream} column: "1", or for a run resumed across versions "1@0 2@5000". */
    String streamText() {
        if (streams.size() == 1) {
            return Integer.toString(currentStream().version());
        }
        List<String> parts = new ArrayList<>();
        for (Stream stream : streams) {
            parts.add(stream.version() + "@" + stream.firstTrial());
        }
        return String.join(" ", parts);
    }
}
