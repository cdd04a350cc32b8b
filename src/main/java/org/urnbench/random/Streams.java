package org.urnbench.random;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.DoubleSupplier;
import java.util.function.IntSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.StreamSupport;

/** Streams of one call repeated. They draw in order and on one thread at a time, even when made parallel. */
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
        int traits = size == ENDLESS ? Spliterator.ORDERED : Spliterator.ORDERED | Spliterator.SIZED;
        Spliterator.OfLong calls = new Spliterators.AbstractLongSpliterator(size, traits) {
            private long left = size;

            @Override
            public boolean tryAdvance(LongConsumer action) {
                if (left == 0) {
                    return false;
                }
                left--;
                action.accept(call.getAsLong());
                return true;
            }
        };
        return StreamSupport.longStream(calls, false);
    }
}
