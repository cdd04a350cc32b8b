package org.urnbench.internal.engine.table;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.tally.ValueCounter;

/** One scored question. Each lane keeps a running total, and a trial's value is what that rose by since it began. */
final class RunningScore {
    /** The total of so many entries fits an int. */
    private static final int MOST_ROWS = 1 << 10;

    private final int question;
    private final int eventShift;
    private final long entryScore;

    // Per event: what is scored before its first end, or in all of it if there is none, and what after its last.
    private final int[] head;
    private final int[] tail;

    /** Per event, 1 if the first trial to end in it meets the given. */
    private final int[] accepted;

    private final boolean hasGiven;

    /** See {@link ScoreFields}. Where they do not fit, each entry's score is looked up into this array first. */
    private final int @Nullable [] lookedUp;

    private final int leftShift;
    private final int rightShift;

    /** The lanes' totals before each entry of a read. They leave out the entries in which a trial ends. */
    private final int[] totals = new int[Reader.MOST_ENTRIES + Reader.FEW_LANES];

    /** Per lane, what its trial had scored when those totals were 0. */
    private final long[] carried = new long[Reader.MOST_ENTRIES];

    private final long[] values = new long[Reader.MOST_ENTRIES + 1];
    private final ValueCounter counter = new ValueCounter();
    private int lanes;
    private int rows;

    RunningScore(TableGraph chart, int question, Table table) {
        this.question = question;
        eventShift = table.payloadShift;
        entryScore = chart.graph.entry().score(question);
        hasGiven = chart.questions.get(question).given() != null;
        Events events = chart.events;
        head = new int[events.slots()];
        tail = new int[head.length];
        accepted = new int[head.length];
        for (int event = 0; event < events.count(); event++) {
            int ends = events.ends(event);
            head[event] = (int) events.score(event, 0, question);
            tail[event] = (int) events.score(event, ends, question);
            List<OptionalLong> outcome = chart.graph.outcomes().get(events.outcome(event, 0));
            accepted[event] = ends > 0 && outcome.get(question).isPresent() ? 1 : 0;
        }
        ScoreFields fields = table.scoreFields;
        lookedUp = fields.fit ? null : new int[Reader.MOST_ENTRIES];
        leftShift = fields.fit ? fields.leftShift(question) : 1;
        rightShift = fields.fit ? fields.rightShift(question) : 1;
    }

    void open(Tally tally, int laneCount) {
        lanes = laneCount;
        rows = 0;
        counter.open(tally.question(question));
        Arrays.fill(carried, 0, lanes, entryScore);
        Arrays.fill(totals, 0, lanes, 0);
    }

    void read(int[] entries, int from, int to, int[] endings, int[] endingEntries, int found) {
        if (found == 0 && lanes == 1) {
            carry(0, entries, from, to);
            return;
        }
        int[] fields = fieldsOf(entries, from, to);
        int first = lookedUp == null ? from : 0;
        if (lanes == Reader.MOST_ENTRIES) {
            accumulateInPlace(fields);
        } else if (lanes == Reader.FEW_LANES) {
            accumulateInTurns(first == 0 ? fields : Arrays.copyOfRange(fields, from, to), to - from);
        } else {
            accumulate(fields, first, to - from);
        }
        addUp(endings, endingEntries, found);
        counter.add(values, hasGiven ? keepAccepted(endingEntries, found) : found);
        if (lanes < Reader.MOST_ENTRIES) {
            moveTotals(to - from);
        } else if (++rows % MOST_ROWS == 0) {
            moveTotals(0);
        }
    }

    /** Gives the entries themselves, or else their scores from index 0 on. */
    private int[] fieldsOf(int[] entries, int from, int to) {
        int[] scores = lookedUp;
        if (scores == null) {
            return entries;
        }
        for (int i = from; i < to; i++) {
            scores[i - from] =
                    head[entries[i] >>> eventShift & (head.length - 1)] & Integer.MAX_VALUE & ~(entries[i] >> 31);
        }
        return scores;
    }

    private int scoreIn(int field) {
        return field << leftShift >> rightShift & ~(field >> 31);
    }

    private void accumulateInPlace(int[] fields) {
        for (int i = 0; i < Reader.MOST_ENTRIES; i++) {
            totals[i] += scoreIn(fields[i]);
        }
    }

    private void accumulateInTurns(int[] fields, int length) {
        for (int i = 0; i < length; i++) {
            totals[i + Reader.FEW_LANES] = totals[i] + scoreIn(fields[i]);
        }
    }

    /** In a register, since a total read back from memory at once would be slow. */
    private void accumulate(int[] fields, int from, int length) {
        int total = 0;
        for (int i = 0; i < length; i++) {
            total += scoreIn(fields[from + i]);
            totals[i + 1] = total;
        }
    }

    private void addUp(int[] endings, int[] endingEntries, int found) {
        int lastLane = lanes - 1;
        int at = endings[0];
        for (int i = 0; i < found; i++) {
            int next = endings[i + 1];
            int event = endingEntries[i] >>> eventShift & (head.length - 1);
            long total = totals[at];
            values[i] = carried[at & lastLane] + total + head[event];
            carried[at & lastLane] = tail[event] - total;
            at = next;
        }
    }

    private void moveTotals(int first) {
        for (int lane = 0; lane < lanes; lane++) {
            carried[lane] += totals[first + lane];
        }
        Arrays.fill(totals, 0, lanes, 0);
    }

    private int keepAccepted(int[] endingEntries, int found) {
        int count = 0;
        for (int i = 0; i < found; i++) {
            values[count] = values[i];
            count += accepted[endingEntries[i] >>> eventShift & (accepted.length - 1)];
        }
        return count;
    }

    /** Adds entries in which no trial ends to one lane. */
    void carry(int lane, int[] entries, int from, int to) {
        int[] fields = fieldsOf(entries, from, to);
        int first = lookedUp == null ? from : 0;
        int sum = 0;
        for (int i = first; i < first + to - from; i++) {
            sum += fields[i] << leftShift >> rightShift;
        }
        carried[lane] += sum;
    }

    void add(int lane, int event, boolean isEnd) {
        carried[lane] += head[event];
        if (isEnd) {
            values[0] = carried[lane] + totals[lane];
            counter.add(values, accepted[event]);
            carried[lane] = (long) tail[event] - totals[lane];
        }
    }

    void close() {
        counter.flush();
    }
}
