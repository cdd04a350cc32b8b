package org.urnbench.internal.battery;

import java.math.BigInteger;
import java.util.PrimitiveIterator;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.urnbench.internal.generators.Generator;

/** A way to get words out of a generator. Each feed has its own stream, which all its tests read in chunks. */
enum Feed {
    WORDS(0, "nextLong()", 1 << 20),
    /** Two calls make a word, here and for the doubles. */
    INTS(1, "nextInt()", 1 << 18),
    /** The first 32 bits of each fraction. */
    DOUBLES(2, "nextDouble()", 1 << 18),
    /** Bits 17 to 48 of each fraction. */
    FINE_DOUBLES(3, "nextDouble()", 1 << 18),
    BOUNDED(4, "a bounded draw", 1 << 17),
    NEIGHBOURING_SEEDS(5, "a stream with a new seed", 1 << 16),
    SCATTERED_SEEDS(6, "a stream with a new seed", 1 << 18);

    /** A reader is asked for this many words at a time, so that one that is stuck can be told from one that is slow. */
    static final int SLICE = 1 << 9;

    /** Fills a slice of a chunk, and says whether there were enough words. */
    interface SliceReader {
        boolean read(long[] chunk, int from);
    }

    /** What the generator is asked for, to name in a fault. */
    final String call;

    final int chunkWords;

    /** Picks the seed of the feed's stream. */
    private final int number;

    Feed(int number, String call, int chunkWords) {
        this.number = number;
        this.call = call;
        this.chunkWords = chunkWords;
    }

    boolean needsSeeds() {
        return this == NEIGHBOURING_SEEDS || this == SCATTERED_SEEDS;
    }

    /** The seeds that a feed picks are positive ints, which every generator can tell apart. */
    SliceReader open(Generator generator, BigInteger seed) {
        SplittableRandom seeds = new SplittableRandom(seed.longValue());
        // The words are those that `bits` writes. The other feeds would see the same bits again on that stream.
        RandomGenerator random = this == WORDS
                ? generator.create(seed)
                : generator.create(seeds.ints(1, Integer.MAX_VALUE)
                        .skip(number)
                        .findFirst()
                        .orElseThrow());
        return switch (this) {
            case WORDS ->
                (chunk, from) -> {
                    RawWords.fill(random, chunk, from, from + SLICE);
                    return true;
                };
            case INTS -> halves(random::nextInt);
            case DOUBLES -> halves(() -> (int) (fraction(random) >>> 16));
            case FINE_DOUBLES -> halves(() -> (int) fraction(random));
            case BOUNDED -> bounded(random);
            case NEIGHBOURING_SEEDS ->
                starts(
                        generator,
                        LongStream.iterate(seeds.nextInt(1, 1 << 20), previous -> previous + 1),
                        NeighbouringSeeds.WORDS_PER_SEED);
            case SCATTERED_SEEDS ->
                starts(generator, seeds.longs(1, Integer.MAX_VALUE).distinct(), SLICE);
        };
    }

    private static SliceReader halves(IntSupplier half) {
        return (chunk, from) -> {
            for (int i = from; i < from + SLICE; i++) {
                chunk[i] = (long) half.getAsInt() << 32 | Integer.toUnsignedLong(half.getAsInt());
            }
            return true;
        };
    }

    /** The first 48 bits. Sound generators differ in whether they give 52 or 53. */
    private static long fraction(RandomGenerator random) {
        double value = random.nextDouble();
        if (!(value >= 0 && value < 1)) {
            throw new IllegalStateException("it gave " + value);
        }
        return (long) (value * 0x1p48);
    }

    private static SliceReader bounded(RandomGenerator random) {
        return new SliceReader() {
            private long drawn;

            @Override
            public boolean read(long[] chunk, int from) {
                long turn = drawn / chunk.length;
                for (int i = from; i < from + SLICE; i++) {
                    chunk[i] = BoundedDraws.draw(random, turn);
                }
                drawn += SLICE;
                return true;
            }
        };
    }

    private static SliceReader starts(Generator generator, LongStream seeds, int wordsPerSeed) {
        PrimitiveIterator.OfLong next = seeds.iterator();
        return (chunk, from) -> {
            for (int i = from; i < from + SLICE; i += wordsPerSeed) {
                RawWords.fill(generator.create(next.nextLong()), chunk, i, i + wordsPerSeed);
            }
            return true;
        };
    }
}
