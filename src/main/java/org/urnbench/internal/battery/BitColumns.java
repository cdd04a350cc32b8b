package org.urnbench.internal.battery;

/** Turns words on their side, so that one bit of successive words can be read 64 at a time. */
final class BitColumns {
    private BitColumns() {}

    /** Bit {@code j} of {@code result[b][i]} is bit {@code b} of {@code words[from + 64 * i + j]}. */
    static long[][] of(long[] words, int from, int length) {
        long[][] columns = new long[64][length / 64];
        long[] square = new long[64];
        for (int i = 0; i < length / 64; i++) {
            System.arraycopy(words, from + 64 * i, square, 0, 64);
            transpose(square);
            for (int bit = 0; bit < 64; bit++) {
                columns[bit][i] = square[bit];
            }
        }
        return columns;
    }

    /** Swaps the two off-diagonal quarters of the square, then those of each quarter, and so on. */
    private static void transpose(long[] square) {
        long mask = 0xffffffffL;
        for (int size = 32; size > 0; size >>= 1, mask ^= mask << size) {
            for (int row = 0; row < 64; row = (row + size + 1) & ~size) {
                long difference = ((square[row] >>> size) ^ square[row + size]) & mask;
                square[row] ^= difference << size;
                square[row + size] ^= difference;
            }
        }
    }
}
