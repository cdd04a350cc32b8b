package org.urnbench.internal.engine.table;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.urnbench.internal.tally.Tally;

/** For two outcomes: an entry carries its trials and how many had the second outcome, and these are simply summed. */
final class CountReader implements Reader {
    static final int PAYLOAD_BITS = 8;
    private static final int ENDS_SHIFT = 28;
    private static final int SECONDS_SHIFT = 24;

    /** So many trials end in one read at most, and so many reads fit the 16 bits of a count. */
    private static final long MOST_ENDS = (long) BytePlanner.WIDEST * MOST_ENTRIES;

    private static final int MOST_PENDING = 1 << 12;

    private final TableGraph chart;

    /** Sums by position for the lanes of the byte automaton. Java 17 is slow to add a vector's lanes up, so that waits. */
    private final int[] sums = new int[MOST_ENTRIES];

    private boolean mayWait;

    private int pending;
    private Tally tally;
    private long ends;
    private long seconds;

    CountReader(TableGraph chart) {
        this.chart = chart;
        tally = chart.newTally(0);
    }

    static int payload(Events events, int event) {
        int seconds = 0;
        for (int trial = 0; trial < events.ends(event); trial++) {
            seconds += events.outcome(event, trial);
        }
        return events.ends(event) << (ENDS_SHIFT - SECONDS_SHIFT) | seconds;
    }

    @Override
    public void open(Tally target, int lanes) {
        mayWait = lanes > 1;
        tally = target;
        ends = 0;
        pending = 0;
        Arrays.fill(sums, 0);
        seconds = 0;
    }

    @Override
    public int read(int[] entries, int from, int to, long allowed) {
        if (mayWait && to - from == MOST_ENTRIES && (pending > 0 || allowed >= 2 * MOST_ENDS)) {
            addAll(entries, sums);
            return ++pending < MOST_PENDING && (pending + 1) * MOST_ENDS <= allowed ? 0 : settle();
        }
        int both = 0;
        for (int i = from; i < to; i++) {
            both += counts(entries[i]);
        }
        int ended = both >>> 16;
        if (ended > allowed) {
            return REFUSED;
        }
        ends += ended;
        seconds += both & 0xffff;
        return ended;
    }

    /** Both counts in one number, 16 bits each, so that the JIT makes vector code of their sum. */
    private static int counts(int entry) {
        return (entry >>> (ENDS_SHIFT - 16) & 0xf0000) | (entry >>> SECONDS_SHIFT & 0xf);
    }

    private static void addAll(int[] entries, int[] sums) {
        for (int i = 0; i < MOST_ENTRIES; i++) {
            sums[i] += counts(entries[i]);
        }
    }

    private int settle() {
        int ended = 0;
        for (int sum : sums) {
            ended += sum >>> 16;
            seconds += sum & 0xffff;
        }
        Arrays.fill(sums, 0);
        pending = 0;
        ends += ended;
        return ended;
    }

    @Override
    public void add(int lane, int event) {
        if (event != Events.NOTHING) {
            ends++;
            seconds += chart.events.outcome(event, 0);
        }
    }

    @Override
    public void close() {
        for (int outcome = 0; outcome < chart.graph.outcomes().size(); outcome++) {
            List<OptionalLong> values = chart.graph.outcomes().get(outcome);
            for (int question = 0; question < values.size(); question++) {
                if (values.get(question).isPresent()) {
                    tally.question(question)
                            .add(values.get(question).getAsLong(), outcome == 0 ? ends - seconds : seconds);
                }
            }
        }
    }
}
