package org.urnbench.internal.engine.table;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import org.urnbench.internal.tally.Tally;

/** How often each event occurred in a block. */
final class EventCounts {
    /** Counters per event, used in turn, so that a common event does not wait on its own last increment. */
    private static final int COPIES = 4;

    private final Chart chart;
    private final long[] counts;

    EventCounts(Chart chart) {
        this.chart = chart;
        counts = new long[chart.events.count() * COPIES];
    }

    void clear() {
        Arrays.fill(counts, 0);
    }

    void add(int event, int turn, int amount) {
        counts[event * COPIES + (turn & (COPIES - 1))] += amount;
    }

    /** Tallies all that the events say by themselves. That leaves out the scores of the first trial to end in each. */
    void addTo(Tally tally) {
        Events events = chart.events;
        for (int event = 0; event < events.count(); event++) {
            long count = 0;
            for (int copy = 0; copy < COPIES; copy++) {
                count += counts[event * COPIES + copy];
            }
            for (int trial = 0; count > 0 && trial < events.ends(event); trial++) {
                List<OptionalLong> values = chart.graph.outcomes().get(events.outcome(event, trial));
                for (int question = 0; question < values.size(); question++) {
                    if (values.get(question).isPresent() && (trial > 0 || !chart.scored.get(question))) {
                        long value = values.get(question).getAsLong() + events.score(event, trial, question);
                        tally.question(question).add(value, count);
                    }
                }
            }
        }
    }
}
