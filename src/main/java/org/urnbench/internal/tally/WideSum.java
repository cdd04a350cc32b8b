package org.urnbench.internal.tally;

import java.io.Serializable;
import java.math.BigInteger;

/** An exact sum of products of longs that allocates nothing until it nears 128 bits. */
final class WideSum implements Serializable {
    private static final long serialVersionUID = 1L;

    /** A product's high half is at most 2^62 in size, so one more always fits below this. */
    private static final long SPILL_AT = 1L << 61;

    private BigInteger spilled = BigInteger.ZERO;
    private long high;
    private long low;

    void addProduct(long a, long b) {
        long product = a * b;
        long sum = low + product;
        long carry = ((low & product) | ((low | product) & ~sum)) >>> 63;
        low = sum;
        high += Math.multiplyHigh(a, b) + carry;
        if (Math.abs(high) > SPILL_AT) {
            spilled = value();
            high = 0;
            low = 0;
        }
    }

    void add(BigInteger amount) {
        spilled = spilled.add(amount);
    }

    BigInteger value() {
        long lowSign = low >>> 63;
        return BigInteger.valueOf(high + lowSign)
                .shiftLeft(64)
                .add(BigInteger.valueOf(low))
                .add(spilled);
    }
}
