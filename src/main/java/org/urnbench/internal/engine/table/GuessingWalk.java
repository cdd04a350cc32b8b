package org.urnbench.internal.engine.table;

/**
 * Takes many twists of words through the table in four lanes at once, which hides the lookups' latency. Only the first
 * lane knows its starting state; the others guess. Two walks over the same words stay together once they meet, and most
 * soon do, so each guessed lane is then walked again from its true state, up to the meeting. The trail is always exact.
 */
final class GuessingWalk {
    static final int TWISTS = 32;

    private static final int LANES = 4;

    /** Room for a lane of one word a lookup. The odd 16 keep the lanes out of each other's cache sets. */
    private static final int LANE = TWISTS / LANES * BulkTwister.WORDS + 16;

    final int[] trail = new int[LANES * LANE];
    final int entriesPerTwist;

    private final int[] symbols = new int[LANES * LANE];
    private final int[] entries;
    private final WordWalk words;
    private final int length;

    GuessingWalk(WordClasses classes, WordWalk words) {
        this.words = words;
        entries = classes.table.entries;
        entriesPerTwist = BulkTwister.WORDS / classes.wordsPerLookup;
        length = TWISTS / LANES * entriesPerTwist;
    }

    /** Where a twist's entries begin in the trail. */
    int startOf(int twist) {
        return twist / (TWISTS / LANES) * LANE + twist % (TWISTS / LANES) * entriesPerTwist;
    }

    /**
     * Walks the twister's words, and twists after each 624. Returns whether guessing paid: some walks never meet, as when
     * they are at different dice of a roll that rejects the same words for each.
     */
    boolean walk(int start, BulkTwister twister) {
        for (int twist = 0; twist < TWISTS; twist++) {
            words.read(twister);
            words.listSymbols(symbols, startOf(twist));
            twister.twist();
        }
        walkLanes(entries, symbols, trail, start, length);
        int mended = 0;
        for (int lane = 1; lane < LANES; lane++) {
            mended += mend(trail[(lane - 1) * LANE + length - 1], lane * LANE);
        }
        return mended < 2 * length;
    }

    private static void walkLanes(int[] entries, int[] symbols, int[] trail, int start, int length) {
        int mask = entries.length - 1;
        int a = start;
        int b = start;
        int c = start;
        int d = start;
        for (int i = 0; i < length; i++) {
            a = entries[(a ^ symbols[i]) & mask];
            b = entries[(b ^ symbols[i + LANE]) & mask];
            c = entries[(c ^ symbols[i + 2 * LANE]) & mask];
            d = entries[(d ^ symbols[i + 3 * LANE]) & mask];
            trail[i] = a;
            trail[i + LANE] = b;
            trail[i + 2 * LANE] = c;
            trail[i + 3 * LANE] = d;
        }
    }

    /** Returns the number of entries that were wrong. */
    private int mend(int start, int from) {
        int entry = start;
        for (int i = from; i < from + length; i++) {
            entry = entries[(entry ^ symbols[i]) & (entries.length - 1)];
            if (entry == trail[i]) {
                return i - from;
            }
            trail[i] = entry;
        }
        return length;
    }
}
