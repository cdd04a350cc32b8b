package org.urnbench.internal.engine.table;

import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.BulkWords;

/** The random symbols of a {@link ByteAutomaton}, a chunk at a time. An int of random bits gives one to each of several chunks. */
final class Symbols {
    private final int width;
    private final BulkWords words = new BulkWords(Reader.MOST_ENTRIES / 2);
    private int[] bits = {};
    private int shift;

    Symbols(int width) {
        this.width = width;
    }

    void start(RandomGenerator random) {
        words.start(random);
        shift = Integer.SIZE;
    }

    void nextChunk(RandomGenerator random) {
        shift += width;
        if (shift + width > Integer.SIZE) {
            bits = words.next(random);
            shift = 0;
        }
    }

    int at(int position) {
        return bits[position] >>> shift & ((1 << width) - 1);
    }

    /** Adds each symbol of the chunk to a number. The JIT makes vector code of this. */
    void addTo(int[] numbers, int[] sums) {
        int[] from = bits;
        int by = shift;
        int mask = (1 << width) - 1;
        for (int i = 0; i < from.length; i++) {
            sums[i] = numbers[i] + (from[i] >>> by & mask);
        }
    }
}
