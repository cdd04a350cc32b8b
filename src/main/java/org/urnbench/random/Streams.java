package org.urnbench.random;

import java.util.Spliterator;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Streams of one call repeated. They draw in order and on one thread, even when made parallel. */
final class Streams {
    static final long ENDLESS = Long.MAX_VALUE;

    private Streams() {}

    static IntStream ints(long size, IntSupplier call) {
        return longs(size, call::getAsInt).mapToInt(value -> (int) value);
    }

    static DoubleStream doubles(long size, DoubleSupplier call) {
        return longs(size, () -> Double.doubleToRawLongBits(call.getAsDouble())).mapToDouble(Double::longBitsToDouble);
    }

    static LongStream longs(long size, LongSupplier call) {
        if (size < 0) {
            throw new IllegalArgumentException("the size of a stream is negative: " + size);
        }
        return StreamSupport.longStream(new Calls(size, call), false);
    }

    private static final class Calls implements Spliterator.OfLong {
        private final LongSupplier call;
        private long left;

        Calls(long size, LongSupplier call) {
            this.call = call;
            left = size;
        }

        @Override
        public boolean tryAdvance(LongConsumer action) {
            if (left == 0) {
                return false;
            }
            left--;
            action.accept(call.getAsLong());
            return true;
        }

        /** A split would have to draw ahead into a buffer, as far as the threads happened to get. */
        @Override
        public Spliterator.@Nullable OfLong trySplit() {
            return null;
        }

        @Override
        public long estimateSize() {
            return left;
        }

        /** Sized even when endless, as the JDK's are, so that a parallel {@code skip} needs no buffer. */
        @Override
        public int characteristics() {
            return ORDERED | SIZED | SUBSIZED;
        }
    }
}
