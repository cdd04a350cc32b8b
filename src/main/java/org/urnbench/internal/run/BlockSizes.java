package org.urnbench.internal.run;

/**
 * How many trials each block has.
 *
 * <p>A model's cost is known, so all its blocks are of one size. A trial in Java may take a nanosecond or a minute, and
 * no clock may decide, so its blocks grow: they start at one trial and double after every 32. A block then never holds
 * more than a thirty-second of the work so far, which keeps threads busy and stopping prompt at any cost.
 *
 * @param largest for growing blocks, a power of two
 */
public record BlockSizes(long largest, boolean growing) {
    private static final int BLOCKS_PER_DOUBLING = 32;

    public long trialsOf(long block) {
        return block < growingBlocks() ? 1L << (block / BLOCKS_PER_DOUBLING) : largest;
    }

    public long trialsBefore(long block) {
        long grown = Math.min(block, growingBlocks());
        long size = trialsOf(grown);
        long inGrowth = growing ? BLOCKS_PER_DOUBLING * (size - 1) + grown % BLOCKS_PER_DOUBLING * size : 0;
        return inGrowth + (block - grown) * largest;
    }

    /** The most blocks from this one on that one range may hold. */
    long mostAtOnce(long block) {
        return growing ? Math.max(1, trialsBefore(block) / BLOCKS_PER_DOUBLING / largest) : Long.MAX_VALUE;
    }

    private long growingBlocks() {
        return growing ? (long) BLOCKS_PER_DOUBLING * Long.numberOfTrailingZeros(largest) : 0;
    }
}
