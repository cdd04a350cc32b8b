package org.urnbench.internal.engine;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.urnbench.random.PythonRandom;

/**
 * A generator's {@code nextLong()} words, an array at a time. They are the very same words, and come faster where the JIT
 * can make vector code of the generator. The generator itself is of no use from {@link #start} to {@link #finish}.
 */
public final class BulkWords {
    private final long[] words;
    private final int[] halves;
    private final ByteBuffer bytes;
    private final LongBuffer bytesAsWords;
    private final IntBuffer bytesAsHalves;

    /** How far the counter of each word lies beyond that of the word before the array. */
    private final long[] steps;

    private @Nullable SplitMix standIn;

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
        SplitMix state = random instanceof SplittableRandom splittable ? new SplitMix(splittable) : null;
        for (int i = 0; state != null && i < steps.length; i++) {
            steps[i] = (i + 1) * state.gamma;
        }
        standIn = state;
    }

    /** After one {@link #next} or more, leaves the generator just past the last word. */
    public void finish() {
        if (standIn != null) {
            standIn.catchUp();
        }
    }

    /** Each word's low half and then its high one. The next call overwrites the array. */
    public int[] next(RandomGenerator random) {
        if (random instanceof PythonRandom) {
            random.nextBytes(bytes.array());
        } else {
            SplitMix state = standIn;
            if (state != null) {
                mix(state.counter, steps, words);
                state.counter += words.length * state.gamma;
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

    /** Two short loops are quicker than one where the processor has only AVX2. */
    private static void mix(long counter, long[] steps, long[] into) {
        for (int i = 0; i < steps.length; i++) {
            into[i] = SplitMix.startMix(counter + steps[i]);
        }
        for (int i = 0; i < into.length; i++) {
            into[i] = SplitMix.finishMix(into[i]);
        }
    }
}
