package org.urnbench.internal.results;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.tally.Histogram.Bin;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.RealKeys;

/**
 * Ranges of equal width that cover a question's values, with one wider range at each end for the outliers. The width is a
 * power of two, so that no bin of a histogram straddles an edge and the counts are exact.
 */
final class ValueRanges {
    /** The share of trials that may be left to each outer range. */
    private static final double TAIL = 0.001;

    private ValueRanges() {}

    /** At most {@code most} inner ranges, without counts, that suit all of these tallies; each has an accepted trial. */
    static List<Bin> covering(List<QuestionTally> tallies, int most) {
        int shift = 0;
        long least = Long.MAX_VALUE;
        long largest = Long.MIN_VALUE;
        long from = Long.MAX_VALUE;
        long to = Long.MIN_VALUE;
        for (QuestionTally tally : tallies) {
            shift = Math.max(shift, tally.histogram().shift());
            long outliers = (long) (TAIL * (double) tally.accepted());
            long before = 0;
            for (Bin bin : tally.histogram().bins()) {
                least = Math.min(least, bin.first());
                largest = Math.max(largest, bin.last());
                if (before + bin.count() > outliers && before < tally.accepted() - outliers) {
                    from = Math.min(from, bin.first());
                    to = Math.max(to, bin.last());
                }
                before += bin.count();
            }
        }
        if (from >> shift == to >> shift) {
            from = least;
            to = largest;
        }
        List<Bin> ranges = tallies.get(0).isReal() ? ofReals(from, to, shift, most) : ofWholes(from, to, shift, most);
        if (least < ranges.get(0).first()) {
            ranges.add(0, new Bin(least, ranges.get(0).first() - 1, 0));
        }
        if (largest > ranges.get(ranges.size() - 1).last()) {
            ranges.add(new Bin(ranges.get(ranges.size() - 1).last() + 1, largest, 0));
        }
        return ranges;
    }

    private static List<Bin> ofWholes(long from, long to, int shift, int most) {
        int bits = shift;
        while (Long.compareUnsigned((to >> bits) - (from >> bits), most) >= 0) {
            bits++;
        }
        List<Bin> ranges = new ArrayList<>();
        for (long i = 0; i <= (to >> bits) - (from >> bits); i++) {
            long first = ((from >> bits) + i) << bits;
            ranges.add(new Bin(first, first + ((1L << bits) - 1), 0));
        }
        return ranges;
    }

    private static List<Bin> ofReals(long fromKey, long toKey, int shift, int most) {
        double from = RealKeys.value(fromKey);
        double to = RealKeys.value(toKey);
        double width = Math.scalb(Math.ulp(Math.max(Math.abs(from), Math.abs(to))), shift);
        while (Math.floor(to / width) - Math.floor(from / width) >= most) {
            width *= 2;
        }
        List<Bin> ranges = new ArrayList<>();
        for (double edge = Math.floor(from / width) * width; edge <= to; edge += width) {
            ranges.add(new Bin(RealKeys.of(edge), RealKeys.of(edge + width) - 1, 0));
        }
        return ranges;
    }
}
