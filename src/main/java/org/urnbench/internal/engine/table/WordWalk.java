package org.urnbench.internal.engine.table;

/**
 * Takes 624 words through the table of {@link WordClasses}. Each step waits for the one before, so finding the words'
 * classes meanwhile is free. A symbol joins its entry by xor, which the JIT cannot fold into the symbol's own additions.
 */
final class WordWalk {
    private static final int WORDS = BulkTwister.WORDS;

    private final WordClasses classes;
    private final int[] tops = new int[WORDS];

    WordWalk(WordClasses classes) {
        this.classes = classes;
    }

    void read(BulkTwister twister) {
        twister.topBits(classes.bits, tops);
    }

    int classAt(int index) {
        return classes.classOf[tops[index]];
    }

    /** Fills the trail with the entries for the words from {@code from} on, and returns their number. */
    int walk(int start, int from, int[] trail) {
        int count = (WORDS - from) / classes.wordsPerLookup;
        // A method per width keeps each loop tight.
        switch (classes.wordsPerLookup) {
            case 1 -> byOne(start, from, count, trail);
            case 2 -> byTwo(start, from, count, trail);
            case 3 -> byThree(start, from, count, trail);
            default -> byFour(start, from, count, trail);
        }
        return count;
    }

    private void byOne(int start, int from, int count, int[] trail) {
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = next(entry, digit(from + i));
            trail[i] = entry;
        }
    }

    private void byTwo(int start, int from, int count, int[] trail) {
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = next(entry, pair(from + 2 * i));
            trail[i] = entry;
        }
    }

    private void byThree(int start, int from, int count, int[] trail) {
        int base = classes.oneWord.symbols;
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = next(entry, digit(from + 3 * i) + base * pair(from + 3 * i + 1));
            trail[i] = entry;
        }
    }

    private void byFour(int start, int from, int count, int[] trail) {
        int base = classes.oneWord.symbols * classes.oneWord.symbols;
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = next(entry, pair(from + 4 * i) + base * pair(from + 4 * i + 2));
            trail[i] = entry;
        }
    }

    private int next(int entry, int symbol) {
        int[] entries = classes.table.entries;
        return entries[(entry ^ symbol) & (entries.length - 1)];
    }

    private int pair(int at) {
        return digit(at) + classes.oneWord.symbols * digit(at + 1);
    }

    private int digit(int at) {
        return classes.classOf[tops[at] & (classes.classOf.length - 1)];
    }
}
