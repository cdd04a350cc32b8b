package org.urnbench.internal.engine.table;

import org.urnbench.internal.core.Declined;

/**
 * An automaton packed for speed. An entry holds the offset of the next state's row in its low bits, so that
 * {@code entries[(entry + symbol) & mask]} is one whole step, and above them a payload for the {@link Reader}.
 */
final class Table {
    final int[] entries;
    final int rowLength;
    final int payloadShift;
    final ScoreFields scoreFields;
    private final TableGraph chart;

    Table(Automaton automaton, TableGraph chart) {
        this.chart = chart;
        rowLength = Integer.highestOneBit(2 * automaton.symbols - 1);
        entries = new int[Integer.highestOneBit(2 * automaton.states - 1) * rowLength];
        int offsetBits = Integer.numberOfTrailingZeros(entries.length);
        int payloadBits = chart.isYesOrNo()
                ? CountReader.PAYLOAD_BITS
                : 1 + Integer.SIZE - Integer.numberOfLeadingZeros(chart.events.count());
        payloadShift = Integer.SIZE - payloadBits;
        if (offsetBits > payloadShift) {
            throw Declined.unsupported("its graph does not fit a table");
        }
        scoreFields = new ScoreFields(chart, offsetBits);
        int[] payloads = new int[chart.events.count()];
        for (int event = 0; event < payloads.length; event++) {
            payloads[event] = payload(event);
        }
        for (int state = 0; state < automaton.states; state++) {
            fillRow(automaton, state, payloads);
        }
    }

    private void fillRow(Automaton automaton, int state, int[] payloads) {
        for (int symbol = 0; symbol < automaton.symbols; symbol++) {
            int cell = state * automaton.symbols + symbol;
            entries[state * rowLength + symbol] = automaton.next[cell] * rowLength | payloads[automaton.event[cell]];
        }
    }

    /** Plain counts or scores where they will do; otherwise the event's number, and the sign bit if a trial ends in it. */
    int payload(int event) {
        if (chart.isYesOrNo()) {
            return CountReader.payload(chart.events, event) << payloadShift;
        } else if (scoreFields.fit && chart.events.ends(event) == 0) {
            return scoreFields.payload(event);
        }
        return event << payloadShift | (chart.events.ends(event) > 0 ? Integer.MIN_VALUE : 0);
    }

    /** The bits of an entry that are all 0 when no trial ends in it. */
    int endBits() {
        return chart.isYesOrNo() ? -1 << payloadShift : Integer.MIN_VALUE;
    }

    int stateOf(int entry) {
        return (entry & (entries.length - 1)) / rowLength;
    }

    Reader newReader() {
        return chart.isYesOrNo() ? new CountReader(chart) : new EventReader(chart, this);
    }
}
