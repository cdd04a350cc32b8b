package org.urnbench.internal.engine.table;

import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.tally.ValueCounter;

/** Tallies the entries that a walk through a {@link Table} passed. */
interface Reader {
    int REFUSED = -1;

    /** The most entries in one {@link #read}. */
    int MOST_ENTRIES = ValueCounter.BATCH;

    /** A reader follows one walk, or this many whose entries take turns, or {@link #MOST_ENTRIES}. */
    int FEW_LANES = 16;

    /** Starts afresh, with every lane at the start of a trial. */
    void open(Tally tally, int lanes);

    /**
     * Takes entries {@code from} up to {@code to}, both multiples of the number of lanes, and returns how many trials
     * ended in them. If that is more than {@code allowed}, takes none and returns {@link #REFUSED}. While a further read
     * is sure to be allowed, a reader of several lanes may leave the trials for that one to report.
     */
    int read(int[] entries, int from, int to, long allowed);

    /** Takes the first {@code count} entries for one lane. No trial ends in them, so only scores can matter. */
    default void readWithoutEnds(int lane, int[] entries, int count) {}

    /** Takes one event, in which at most one trial ends. */
    void add(int lane, int event);

    /** Completes the tally. */
    void close();
}
