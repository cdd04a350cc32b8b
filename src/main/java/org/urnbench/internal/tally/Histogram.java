package org.urnbench.internal.tally;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Counts per value, in bounded memory. When more than {@link #limit()} bins are in use, all bins double in width. The
 * width is thus the smallest power of two that fits the values, in whatever order they came.
 */
public final class Histogram implements Serializable {
    /** Enough for a picture and percentiles, and small enough to stay in the processor's cache. */
    public static final int COARSE = 1 << 12;

    /** For a report, which shows ranges of values where there are more. */
    public static final int FOR_A_REPORT = 1 << 16;

    /** For when the user asks for the count of every value. */
    public static final int FINE = 1 << 20;

    /** For real values, always. Most distributions then get bins of a few thousandths of their values, or less. */
    public static final int REAL = 1 << 13;

    private static final long serialVersionUID = 1L;
    private static final int FIRST_SLOTS = 8;

    private final int limit;
    private int shift;
    private int used;
    private long[] keys = new long[FIRST_SLOTS];
    private long[] counts = new long[FIRST_SLOTS];

    /** Pairs of a value and its count that are not in the table yet. A tally that is only merged never needs them there. */
    private long @Nullable [] deferred;

    /** The number of values from {@code first} to {@code last}, inclusive. */
    public record Bin(long first, long last, long count) {}

    public Histogram(int limit) {
        this(limit, 0);
    }

    /** An empty histogram whose bins start 2^shift wide, to refill from stored {@link #bins()}. */
    public Histogram(int limit, int shift) {
        this.limit = limit;
        this.shift = shift;
    }

    public int limit() {
        return limit;
    }

    /** Bins are 2^shift values wide; at 0 every value has its own count. */
    public int shift() {
        settle();
        return shift;
    }

    /** Adds a positive count. */
    public void add(long value, long count) {
        if (insert(value >> shift, count)) {
            while (used > limit) {
                rebuild(keys.length, 1);
            }
            if (used > keys.length / 2) {
                rebuild(keys.length * 2, 0);
            }
        }
    }

    /** The bins in use, in rising order. */
    public List<Bin> bins() {
        settle();
        long[] sorted = new long[used];
        int found = 0;
        for (int slot = 0; slot < keys.length; slot++) {
            if (counts[slot] != 0) {
                sorted[found++] = keys[slot];
            }
        }
        Arrays.sort(sorted);
        List<Bin> bins = new ArrayList<>(used);
        for (long key : sorted) {
            bins.add(new Bin(key << shift, (key << shift) + ((1L << shift) - 1), counts[slotOf(key)]));
        }
        return bins;
    }

    /** Hears of a bin's first value and its count. */
    public interface Visitor {
        void visit(long first, long count);
    }

    /** In no order. */
    public void forEach(Visitor visitor) {
        settle();
        for (int slot = 0; slot < keys.length; slot++) {
            if (counts[slot] != 0) {
                visitor.visit(keys[slot] << shift, counts[slot]);
            }
        }
    }

    void merge(Histogram other) {
        // Growing first also keeps the other table's slot order from piling up in a smaller one.
        int slots = Math.max(keys.length, Math.min(other.keys.length, 4 * Integer.highestOneBit(limit)));
        if (other.shift > shift || slots > keys.length) {
            rebuild(slots, Math.max(0, other.shift - shift));
        }
        for (int slot = 0; slot < other.keys.length; slot++) {
            if (other.counts[slot] != 0) {
                add(other.keys[slot] << other.shift, other.counts[slot]);
            }
        }
        addPairs(other.deferred);
    }

    /** Adds these pairs of a value and its count when they are first needed. */
    void defer(long[] pairs) {
        settle();
        deferred = pairs;
    }

    private void settle() {
        addPairs(deferred);
        deferred = null;
    }

    private void addPairs(long @Nullable [] pairs) {
        for (int i = 0; pairs != null && i < pairs.length; i += 2) {
            add(pairs[i], pairs[i + 1]);
        }
    }

    /** Returns whether the key was new. */
    private boolean insert(long key, long count) {
        int slot = slotOf(key);
        boolean fresh = counts[slot] == 0;
        counts[slot] += count;
        if (fresh) {
            keys[slot] = key;
            used++;
        }
        return fresh;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(mask));
        while (keys[slot] != key && counts[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void rebuild(int slots, int extraShift) {
        long[] oldKeys = keys;
        long[] oldCounts = counts;
        keys = new long[slots];
        counts = new long[slots];
        used = 0;
        shift += extraShift;
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldCounts[slot] != 0) {
                insert(oldKeys[slot] >> extraShift, oldCounts[slot]);
            }
        }
    }

    /** The number of bins in use. */
    public int size() {
        settle();
        return used;
    }
}
