package org.urnbench.internal.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.tally.Histogram.Bin;

/** Gathers counts into the few bars of a picture. */
final class Buckets {
    /** What may be left to one open-ended bar at each end, so that outliers do not flatten the rest. */
    private static final double TAIL = 0.002;

    private Buckets() {}

    /**
     * About {@code most} bars or fewer. A short list stays as it is; a long one gets bars of one round width.
     *
     * @param bins rising, all of one width, with some count above zero
     */
    static List<Bin> of(List<Bin> bins, int most) {
        if (bins.size() <= most) {
            return bins;
        }
        BigInteger from = BigInteger.valueOf(percentile(bins, TAIL).first());
        BigInteger to = BigInteger.valueOf(percentile(bins, 1 - TAIL).last());
        BigInteger width = width(bins, to.subtract(from).divide(BigInteger.valueOf(most - 2)));
        BigInteger largest = BigInteger.valueOf(bins.get(bins.size() - 1).last());
        List<Bin> bars = new ArrayList<>();
        BigInteger edge = from.subtract(from.mod(width));
        long first = bins.get(0).first();
        if (edge.compareTo(BigInteger.valueOf(first)) <= 0) {
            edge = edge.add(width);
        }
        for (int next = 0; next < bins.size(); edge = edge.add(width)) {
            boolean beyond = BigInteger.valueOf(first).compareTo(to) > 0;
            long last = (beyond ? largest : edge.subtract(BigInteger.ONE).min(largest)).longValueExact();
            long count = 0;
            while (next < bins.size() && bins.get(next).first() <= last) {
                count += bins.get(next++).count();
            }
            bars.add(new Bin(first, last, count));
            first = last + 1;
        }
        return bars;
    }

    /** The first bin at which the running count reaches this share of the whole. */
    private static Bin percentile(List<Bin> bins, double share) {
        long total = 0;
        for (Bin bin : bins) {
            total += bin.count();
        }
        long running = 0;
        for (Bin bin : bins) {
            running += bin.count();
            if ((double) running / (double) total >= share) {
                return bin;
            }
        }
        return bins.get(bins.size() - 1);
    }

    static String label(Bin bin) {
        return Figures.count(bin.first()) + (bin.first() == bin.last() ? "" : " to " + Figures.count(bin.last()));
    }

    /** A multiple of the values' spacing, since otherwise some bars would hold more values than their neighbours. */
    private static BigInteger width(List<Bin> bins, BigInteger exceeding) {
        BigInteger origin = BigInteger.valueOf(bins.get(0).first());
        BigInteger spacing = BigInteger.ZERO;
        for (int i = 1; i < bins.size() && !spacing.equals(BigInteger.ONE); i++) {
            spacing = spacing.gcd(BigInteger.valueOf(bins.get(i).first()).subtract(origin));
        }
        BigInteger width = spacing.max(BigInteger.ONE);
        for (int step = 0; width.compareTo(exceeding) <= 0; step++) {
            // 1, 2, 5, 10, 20, ...
            width = step % 3 == 1 ? width.multiply(BigInteger.valueOf(5)).shiftRight(1) : width.shiftLeft(1);
        }
        return width;
    }
}
