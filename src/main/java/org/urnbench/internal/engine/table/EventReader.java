package org.urnbench.internal.engine.table;

import org.urnbench.internal.tally.Tally;

/** For any number of outcomes: counts how often each event occurs, and looks up what they meant at the end. */
final class EventReader implements Reader {

    private final int shift;
    private final int[] ends;
    private final EventCounts counts;
    private Tally tally;

    EventReader(Chart chart, int shift) {

        this.shift = shift;
        tally = chart.newTally(0);
        counts = new EventCounts(chart);
        ends = chart.events.endsOfAll();
    }

    @Override
    public void open(Tally target) {
        tally = target;
        counts.clear();
    }

    @Override
    public int read(int[] entries, int from, int to, long allowed) {
        int ended = 0;
        for (int i = from; i < to; i++) {
            int event = entries[i] >>> shift;
            ended += ends[event];
            counts.add(event, i, 1);
        }
        if (ended <= allowed) {
            return ended;
        }
        for (int i = from; i < to; i++) {
            counts.add(entries[i] >>> shift, i, -1);
        }
        return REFUSED;
    }

    @Override
    public boolean readUnlessEnd(int lane, int entry) {
        return entry >>> shift == Events.NOTHING;
    }

    @Override
    public void add(int lane, int event) {
        counts.add(event, 0, 1);
    }

    @Override
    public void close() {
        counts.addTo(tally);
    }
}
