package org.urnbench.random;

/**
 * Lemire's bounded integers (ACM TOMACS 29(1), 2019): the high half of a random word times the count of values. A
 * product whose low half is below the surplus would make some values likelier, and is rejected. All is unsigned.
 */
final class Lemire {
    private static final long WORDS = 1L << 32;

    private Lemire() {}

    /** The count is from 2 to 2^64 - 1. The surplus is below it, so its division is seldom needed. */
    static long below(Pcg64 bits, long count) {
        if (fitsWord(count)) {
            while (true) {
                long product = Integer.toUnsignedLong(bits.nextWord()) * count;
                long low = product & (WORDS - 1);
                if (low >= count || low >= WORDS % count) {
                    return product >>> 32;
                }
            }
        }
        while (true) {
            long word = bits.nextLong();
            long low = word * count;
            if (Long.compareUnsigned(low, count) >= 0 || Long.compareUnsigned(low, wideSurplus(count)) >= 0) {
                return productHigh(word, count);
            }
        }
    }

    /** Writes up to {@code wanted} values of {@code offset + below(count)}, and returns where they end. */
    static int batch(Pcg64 bits, long offset, long count, long[] into, int from, int wanted) {
        if (!fitsWord(count)) {
            return wideBatch(bits, offset, count, into, from, wanted);
        }
        // The last two go singly, which leaves the spare half as NumPy does.
        if (bits.hasSpareHalf() || wanted <= 2) {
            into[from] = offset + below(bits, count);
            return from + 1;
        }
        long surplus = WORDS % count;
        int end = from;
        for (int pairs = (wanted - 1) / 2; pairs > 0; pairs--) {
            long both = bits.nextLong();
            long first = (both & (WORDS - 1)) * count;
            if ((first & (WORDS - 1)) >= surplus) {
                into[end++] = offset + (first >>> 32);
            }
            long second = (both >>> 32) * count;
            if ((second & (WORDS - 1)) >= surplus) {
                into[end++] = offset + (second >>> 32);
            }
        }
        return end;
    }

    private static int wideBatch(Pcg64 bits, long offset, long count, long[] into, int from, int wanted) {
        // Adding the least long makes a signed comparison an unsigned one.
        long surplus = wideSurplus(count) + Long.MIN_VALUE;
        for (int at = from; at < from + wanted; at++) {
            long word = bits.nextLong();
            boolean passes = word * count + Long.MIN_VALUE >= surplus;
            into[at] = offset + (passes ? productHigh(word, count) : below(bits, count));
        }
        return from + wanted;
    }

    private static boolean fitsWord(long count) {
        return (count - 1) >>> 32 == 0;
    }

    private static long wideSurplus(long count) {
        return Long.remainderUnsigned(-count, count);
    }

    private static long productHigh(long a, long b) {
        return Math.multiplyHigh(a, b) + ((a >> 63) & b) + (b < 0 ? a : 0);
    }
}
