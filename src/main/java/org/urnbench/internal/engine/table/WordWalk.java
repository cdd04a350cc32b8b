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
        int width = classes.wordsPerLookup;
        int base = classes.oneWord.symbols;
        int[] classOf = classes.classOf;
        int[] entries = classes.table.entries;
        int[] words = tops;
        int count = (WORDS - from) / width;
        int entry = start;
        for (int i = 0; i < count; i++) {
            entry = entries[(entry ^ symbol(words, from, i, width, classOf, base)) & (entries.length - 1)];
            trail[i] = entry;
        }
        return count;
    }

    /** Lists the symbols of all 624 words, from index {@code at} on. */
    void listSymbols(int[] symbols, int at) {
        int width = classes.wordsPerLookup;
        int base = classes.oneWord.symbols;
        int[] classOf = classes.classOf;
        int[] words = tops;
        int count = WORDS / width;
        for (int i = 0; i < count; i++) {
            symbols[at + i] = symbol(words, 0, i, width, classOf, base);
        }
    }

    /** A constant stride for each width lets the JIT drop the bounds checks. */
    private static int symbol(int[] words, int from, int i, int width, int[] classOf, int base) {
        if (width == 1) {
            return digit(words, from + i, classOf);
        } else if (width == 2) {
            return pair(words, from + 2 * i, classOf, base);
        } else if (width == 3) {
            return digit(words, from + 3 * i, classOf) + base * pair(words, from + 3 * i + 1, classOf, base);
        }
        return pair(words, from + 4 * i, classOf, base) + base * base * pair(words, from + 4 * i + 2, classOf, base);
    }

    private static int pair(int[] words, int at, int[] classOf, int base) {
        return digit(words, at, classOf) + base * digit(words, at + 1, classOf);
    }

    private static int digit(int[] words, int at, int[] classOf) {
        return classOf[words[at] & (classOf.length - 1)];
    }
}
