package org.urnbench.internal.engine.table;

import org.urnbench.internal.graph.Work;

/**
 * An automaton packed for speed. An entry holds the offset of the next state's row in its low bits, so that
 * {@code entries[(entry + symbol) & mask]} is one whole step, and above them a payload for the {@link Reader}.
 */
final class Table {
    final int[] entries;
    final int rowLength;
    final int payloadShift;
    private final Chart chart;

    Table(Automaton automaton, Chart chart) {
        this.chart = chart;
        rowLength = automaton.symbols;
        entries = new int[Integer.highestOneBit(2 * automaton.next.length - 1)];
        int offsetBits = Integer.numberOfTrailingZeros(entries.length);
        int[] payloads = new int[chart.events.count()];
        for (int event = 0; event < payloads.length; event++) {
            payloads[event] = chart.isYesOrNo() ? CountReader.payload(chart.events, event) : event;
        }
        int payloadBits = chart.isYesOrNo()
                ? CountReader.PAYLOAD_BITS
                : Integer.SIZE - Integer.numberOfLeadingZeros(payloads.length);
        payloadShift = Integer.SIZE - payloadBits;
        if (offsetBits > payloadShift) {
            throw new Work.Exhausted();
        }
        for (int cell = 0; cell < automaton.next.length; cell++) {
            entries[cell] = automaton.next[cell] * rowLength | payloads[automaton.event[cell]] << payloadShift;
        }
    }

    int stateOf(int entry) {
        return (entry & (entries.length - 1)) / rowLength;
    }

    /** A reader for entries of which every {@code lanes}-th belongs to the same walk; a power of two. */
    Reader newReader(int lanes) {
        if (chart.isYesOrNo()) {
            return new CountReader(chart);
        }
        return chart.scored.isEmpty()
                ? new EventReader(chart, payloadShift)
                : new ScoreReader(chart, payloadShift, lanes);
    }
}
