package org.urnbench.internal.engine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.urnbench.random.PythonRandom;

/**
 * A generator's {@code nextLong()} words, an array at a time. They are the very same words, and come faster where the JIT
 * can make vector code of the generator. The generator itself is of no further use, so this is for {@code fast} only.
 */
public final class BulkWords {
    private final long[] words;
    private final int[] halves;
    private final ByteBuffer bytes;
    private final LongBuffer bytesAsWords;
    private final IntBuffer bytesAsHalves;

    /** How far the counter of each word lies beyond that of the first. */
    private final long[] steps;

    private long counter;
    private long gamma;

    public BulkWords(int count) {
        words = new long[count];
        steps = new long[count];
        halves = new int[2 * count];
        bytes = ByteBuffer.allocate(count * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytesAsWords = bytes.asLongBuffer();
        bytesAsHalves = bytes.asIntBuffer();
    }

    /** Call this before the first {@link #next} of each generator. */
    public void start(RandomGenerator random) {
        if (random instanceof SplittableRandom splittable) {
            SplitMix state = new SplitMix(splittable);
            gamma = state.gamma;
            counter = state.counter + gamma;
            for (int i = 0; i < steps.length; i++) {
                steps[i] = i * gamma;
            }
        }
    }

    /** Each word's low half and then its high one. The next call overwrites the array. */
    public int[] next(RandomGenerator random) {
        if (random instanceof PythonRandom) {
            random.nextBytes(bytes.array());
        } else {
            if (random instanceof SplittableRandom) {
                mix(counter, steps, words);
                counter += words.length * gamma;
            } else {
                for (int i = 0; i < words.length; i++) {
                    words[i] = random.nextLong();
                }
            }
            bytesAsWords.put(0, words);
        }
        bytesAsHalves.get(0, halves);
        return halves;
    }

    private static void mix(long first, long[] steps, long[] into) {
        for (int i = 0; i < steps.length; i++) {
            into[i] = SplitMix.mix(first + steps[i]);
        }
    }
}
