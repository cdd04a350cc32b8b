package org.urnbench.internal.battery;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.SecureRandom;
import java.util.random.RandomGenerator;

/** A generator's words in bulk. */
public final class RawWords {
    /** As many bytes as a pipe holds on Linux. */
    private static final int BUFFER_BYTES = 1 << 16;

    private RawWords() {}

    /**
     * Writes each {@code nextLong()} low byte first, and cuts the last one short if need be.
     *
     * @param bytes {@code Long.MAX_VALUE} to go on until {@code out} throws
     */
    public static void write(RandomGenerator random, long bytes, OutputStream out) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(BUFFER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        long[] words = new long[BUFFER_BYTES / Long.BYTES];
        for (long left = bytes; left > 0; left -= BUFFER_BYTES) {
            int length = (int) Math.min(left, BUFFER_BYTES);
            fill(random, words, 0, (length + Long.BYTES - 1) / Long.BYTES);
            buffer.asLongBuffer().put(words);
            out.write(buffer.array(), 0, length);
        }
        out.flush();
    }

    static void fill(RandomGenerator random, long[] words, int from, int to) {
        if (random.getClass() == SecureRandom.class) {
            // Its words are its bytes, and asking for them four at a time, as nextLong() does, is far slower.
            byte[] bytes = new byte[(to - from) * Long.BYTES];
            random.nextBytes(bytes);
            ByteBuffer.wrap(bytes).asLongBuffer().get(words, from, to - from);
            return;
        }
        for (int i = from; i < to; i++) {
            words[i] = random.nextLong();
        }
    }
}
