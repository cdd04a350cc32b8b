package org.urnbench.random;

import java.io.Serializable;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/**
 * O'Neill's PCG XSL RR 128/64 (report HMC-CS-2014-0905): a congruential generator modulo 2^128, whose state is folded
 * and rotated into 64 bits. A 32-bit word is the low half of those, and the high half is kept for the next.
 */
final class Pcg64 implements Serializable {
    static final BigInteger PERIOD = BigInteger.ONE.shiftLeft(128);

    private static final long serialVersionUID = 1L;
    private static final long MULTIPLIER_HIGH = 0x2360ed051fc65da4L;
    private static final long MULTIPLIER_LOW = 0x4385df649fccf645L;

    /** All of the state. The spare half stays when it has been used, as it does in NumPy. */
    record Snapshot(BigInteger state, BigInteger increment, boolean hasSpareHalf, int spareHalf) {}

    private long high;
    private long low;
    private long incrementHigh;
    private long incrementLow;
    private boolean hasSpareHalf;
    private int spareHalf;

    /** Four words: the start and the choice of stream, each with its high word first. */
    void seed(long[] words) {
        BigInteger increment = joined(words[2], words[3]).shiftLeft(1).setBit(0);
        restore(new Snapshot(joined(words[0], words[1]).add(increment), increment, false, 0));
        nextLong();
    }

    long nextLong() {
        // multiplyHigh reads its factors as signed. The multiplier is positive, so only the state needs mending.
        long productHigh = Math.multiplyHigh(low, MULTIPLIER_LOW) + ((low >> 63) & MULTIPLIER_LOW);
        long productLow = low * MULTIPLIER_LOW;
        long nextLow = productLow + incrementLow;
        long carry = ((productLow & incrementLow) | ((productLow | incrementLow) & ~nextLow)) >>> 63;
        long nextHigh = high * MULTIPLIER_LOW + (low * MULTIPLIER_HIGH + incrementHigh + productHigh + carry);
        high = nextHigh;
        low = nextLow;
        return Long.rotateRight(nextHigh ^ nextLow, (int) (nextHigh >>> 58));
    }

    int nextWord() {
        if (hasSpareHalf) {
            hasSpareHalf = false;
            return spareHalf;
        }
        long both = nextLong();
        hasSpareHalf = true;
        spareHalf = (int) (both >>> 32);
        return (int) both;
    }

    boolean hasSpareHalf() {
        return hasSpareHalf;
    }

    double nextDouble() {
        return (double) (nextLong() >>> 11) * 0x1p-53;
    }

    /** Skips that many longs, backwards when negative, and drops the spare half. */
    void advance(BigInteger steps) {
        BigInteger multiplier = joined(MULTIPLIER_HIGH, MULTIPLIER_LOW);
        BigInteger lessOne = multiplier.subtract(BigInteger.ONE);
        // n steps take x to a^n x + c (a^n - 1) / (a - 1). The wider modulus keeps that division exact.
        BigInteger power = multiplier.modPow(steps.mod(PERIOD), PERIOD.multiply(lessOne));
        BigInteger series = power.subtract(BigInteger.ONE).divide(lessOne);
        Snapshot now = snapshot();
        BigInteger state = power.multiply(now.state()).add(series.multiply(now.increment()));
        restore(new Snapshot(state, now.increment(), false, 0));
    }

    Snapshot snapshot() {
        return new Snapshot(joined(high, low), joined(incrementHigh, incrementLow), hasSpareHalf, spareHalf);
    }

    /** Bits beyond 128 are dropped. */
    void restore(Snapshot saved) {
        high = saved.state().shiftRight(64).longValue();
        low = saved.state().longValue();
        incrementHigh = saved.increment().shiftRight(64).longValue();
        incrementLow = saved.increment().longValue();
        hasSpareHalf = saved.hasSpareHalf();
        spareHalf = saved.spareHalf();
    }

    private static BigInteger joined(long high, long low) {
        return new BigInteger(
                1, ByteBuffer.allocate(16).putLong(high).putLong(low).array());
    }
}
