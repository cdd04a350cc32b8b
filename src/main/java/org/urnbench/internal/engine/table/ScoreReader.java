package org.urnbench.internal.engine.table;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.tally.Tally;

/**
 * For values that build up over a wait. One pass without branches lists the entries in which a trial ends; each
 * {@link RunningScore} then works out what those trials scored.
 */
final class ScoreReader implements Reader {

    private final int shift;
    private final int[] ends;
    private final int[] endings = new int[MOST_ENTRIES + 1];
    private final EventCounts counts;
    private final List<RunningScore> scores = new ArrayList<>();
    private Tally tally;

    ScoreReader(Chart chart, int shift, int lanes) {

        this.shift = shift;
        tally = chart.newTally(0);
        counts = new EventCounts(chart);
        ends = chart.events.endsOfAll();
        for (int question = chart.scored.nextSetBit(0);
                question >= 0;
                question = chart.scored.nextSetBit(question + 1)) {
            scores.add(new RunningScore(chart, question, shift, lanes));
        }
    }

    @Override
    public void open(Tally target) {
        tally = target;
        counts.clear();
        for (RunningScore score : scores) {
            score.open(target);
        }
    }

    @Override
    public int read(int[] entries, int from, int to, long allowed) {
        int found = listEndings(entries, from, to);
        int ended = 0;
        for (int i = 0; i < found; i++) {
            ended += ends[entries[endings[i]] >>> shift];
        }
        if (ended > allowed) {
            return REFUSED;
        }
        for (int i = 0; i < found; i++) {
            counts.add(entries[endings[i]] >>> shift, i, 1);
        }
        for (int i = 0; i < scores.size(); i++) {
            scores.get(i).read(entries, from, to, endings, found);
        }
        return ended;
    }

    private int listEndings(int[] entries, int from, int to) {
        int found = 0;
        for (int i = from; i < to; i++) {
            endings[found] = i;
            found += -ends[entries[i] >>> shift] >>> 31;
        }
        return found;
    }

    @Override
    public boolean readUnlessEnd(int lane, int entry) {
        boolean goesOn = ends[entry >>> shift] == 0;
        if (goesOn) {
            add(lane, entry >>> shift);
        }
        return goesOn;
    }

    @Override
    public void add(int lane, int event) {
        boolean isEnd = ends[event] > 0;
        if (isEnd) {
            counts.add(event, 0, 1);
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
