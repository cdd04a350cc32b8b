package org.urnbench.internal.engine.table;

import java.util.Arrays;

/**
 * Takes 624 words through the table of {@link WordClasses}. Each word's top bits come already moved to their place in its
 * group, so a group is a plain sum. A symbol joins its entry by xor, which the JIT cannot fold into the symbol's own
 * additions: those need not wait for the step before.
 */
final class WordWalk {
    private static final int WORDS = BulkTwister.WORDS;

    private final WordClasses classes;
    private final int[] places = new int[WORDS];
    private final int[] tops = new int[WORDS];

    WordWalk(WordClasses classes) {
        this.classes = classes;
        Arrays.setAll(places, index -> 1 << (index % classes.wordsPerGroup * classes.bits));
    }

    void read(BulkTwister twister) {
        twister.topBits(classes.bits, places, tops);
    }

    int classAt(int index) {
        return classes.classOf[tops[index] / places[index]];
    }

    /** Fills the trail with the entries for the words from {@code from} on, and returns their number. */
    int walk(int start, int from, int[] trail) {
        int width = classes.wordsPerLookup;
        int group = classes.wordsPerGroup;
        int[] low = classes.firstGroup;
        int[] high = classes.secondGroup;
        int[] entries = classes.table.entries;
        int[] words = tops;
        int count = (WORDS - from) / width;
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = entries[(entry ^ symbol(words, from, i, width, group, low, high)) & (entries.length - 1)];
            trail[i] = entry;
        }
        return count;
    }

    /** Lists the symbols of all 624 words, from index {@code at} on. */
    void listSymbols(int[] symbols, int at) {
        int width = classes.wordsPerLookup;
        int group = classes.wordsPerGroup;
        int[] low = classes.firstGroup;
        int[] high = classes.secondGroup;
        int[] words = tops;
        int count = WORDS / width;
        for (int i = 0; i < count; i++) {
            symbols[at + i] = symbol(words, 0, i, width, group, low, high);
        }
    }

    /** A constant stride for each width lets the JIT drop the bounds checks. */
    private static int symbol(int[] words, int from, int i, int width, int group, int[] low, int[] high) {
        if (width == 4) {
            return part(low, two(words, from + 4 * i)) + part(high, two(words, from + 4 * i + 2));
        } else if (width == 3) {
            return part(low, two(words, from + 3 * i) + words[from + 3 * i + 2]);
        } else if (group == 2) {
            return part(low, two(words, from + 2 * i));
        } else if (width == 2) {
            return part(low, words[from + 2 * i]) + part(high, words[from + 2 * i + 1]);
        }
        return part(low, words[from + i]);
    }

    private static int two(int[] words, int at) {
        return words[at] + words[at + 1];
    }

    private static int part(int[] ofGroup, int group) {
        return ofGroup[group & (ofGroup.length - 1)];
    }
}
