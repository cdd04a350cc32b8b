package org.urnbench.internal.engine.table;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.tally.Tally;

/**
 * For any number of outcomes: counts how often each event ends a trial, and looks up what they meant at the end.
 * A value that builds up over a wait has a {@link RunningScore}.
 */
final class EventReader implements Reader {
    /** Where a trial takes fewer, it is quicker to count every entry than to look for those in which one ends. */
    private static final int FEW_LOOKUPS = 10;

    private final int[] ends;

    /** Where in a read the trials end, and those entries. */
    private final int[] endings = new int[MOST_ENTRIES + 1];

    private final int[] endingEntries = new int[MOST_ENTRIES];
    private final EventCounts counts;
    private final List<RunningScore> scores = new ArrayList<>();
    private Tally tally;

    /** How many trials ended in the last read. It tells which way is quickest for the next. */
    private int lastEnded;

    EventReader(TableGraph chart, Table table) {
        tally = chart.newTally(0);
        counts = new EventCounts(chart, table.payloadShift);
        ends = chart.events.endsOfAll();
        for (int question = chart.scored.nextSetBit(0);
                question >= 0;
                question = chart.scored.nextSetBit(question + 1)) {
            scores.add(new RunningScore(chart, question, table));
        }
    }

    @Override
    public void open(Tally target, int lanes) {
        tally = target;
        counts.clear();
        for (RunningScore score : scores) {
            score.open(target, lanes);
        }
    }

    @Override
    public int read(int[] entries, int from, int to, long allowed) {
        if (scores.isEmpty() && FEW_LOOKUPS * lastEnded > to - from) {
            lastEnded = counts.addAll(entries, from, to, allowed);
            return lastEnded;
        }
        int found = listEndings(entries, from, to);
        for (int i = 0; i < found; i++) {
            endingEntries[i] = entries[from + endings[i]];
        }
        lastEnded = counts.addAll(endingEntries, 0, found, allowed);
        for (int i = 0; lastEnded != REFUSED && i < scores.size(); i++) {
            scores.get(i).read(entries, from, to, endings, endingEntries, found);
        }
        return lastEnded;
    }

    /** Gathers the signs as bits first, which is quicker than a store for each entry and has few branches. */
    private int listEndings(int[] entries, int from, int to) {
        int found = 0;
        for (int first = from; first < to; first += Long.SIZE) {
            long bits = 0;
            int i = Math.min(to, first + Long.SIZE);
            for (; i >= first + 8; i -= 8) {
                bits = bits << 8 | signs(entries, i - 4) << 4 | signs(entries, i - 8);
            }
            while (i > first) {
                bits = bits << 1 | entries[--i] >>> 31;
            }
            for (; bits != 0; bits &= bits - 1) {
                endings[found++] = first - from + Long.numberOfTrailingZeros(bits);
            }
        }
        return found;
    }

    private static int signs(int[] entries, int i) {
        return (entries[i] >>> 31)
                + 2 * (entries[i + 1] >>> 31)
                + 4 * (entries[i + 2] >>> 31)
                + 8 * (entries[i + 3] >>> 31);
    }

    @Override
    public void readWithoutEnds(int lane, int[] entries, int count) {
        for (int i = 0; i < scores.size(); i++) {
            scores.get(i).carry(lane, entries, 0, count);
        }
    }

    @Override
    public void add(int lane, int event) {
        boolean isEnd = ends[event] > 0;
        if (isEnd) {
            counts.add(event);
        }
        for (int i = 0; i < scores.size(); i++) {
            scores.get(i).add(lane, event, isEnd);
        }
    }

    @Override
    public void close() {
        counts.addTo(tally);
        for (RunningScore score : scores) {
            score.close();
        }
    }
}
