package org.urnbench.random;

/**
 * {@code RandomState}'s draws, many at a time. The words come in bulk, and a candidate is always written and then
 * counted or not, since a branch on its rejection would often be mispredicted.
 */
final class TwisterBatches {
    private TwisterBatches() {}

    static void doubles(MersenneTwister twister, double[] into, int from, int count) {
        int[] words = twister.nextWords(2 * count);
        for (int i = 0; i < count; i++) {
            into[from + i] = MersenneTwister.toDouble(words[2 * i], words[2 * i + 1]);
        }
    }

    /** Draws {@code tries} candidates of just enough bits, writes those up to {@code most}, and returns the end. */
    static int integers(MersenneTwister twister, long offset, long most, long[] into, int from, int tries) {
        long mask = -1L >>> Long.numberOfLeadingZeros(most);
        int end = from;
        if (most >>> 32 == 0) {
            int[] words = twister.nextWords(tries);
            for (int i = 0; i < tries; i++) {
                long value = words[i] & mask;
                into[end] = offset + value;
                end += (int) ((value - most - 1) >>> 63);
            }
            return end;
        }
        int[] words = twister.nextWords(2 * tries);
        for (int i = 0; i < tries; i++) {
            long value = (((long) words[2 * i] << 32) | Integer.toUnsignedLong(words[2 * i + 1])) & mask;
            into[end] = offset + value;
            // The borrow of the unsigned most - value.
            end += 1 - (int) (((~most & value) | ((~most | value) & (most - value))) >>> 63);
        }
        return end;
    }

    /** Tries points of the polar method, writes two normal values for each that passes, and returns the end. */
    static int normalPairs(MersenneTwister twister, double[] into, int from, int tries) {
        int[] words = twister.nextWords(4 * tries);
        int end = from;
        for (int i = 0; i < tries; i++) {
            double x = 2 * MersenneTwister.toDouble(words[4 * i], words[4 * i + 1]) - 1;
            double y = 2 * MersenneTwister.toDouble(words[4 * i + 2], words[4 * i + 3]) - 1;
            into[end] = y;
            into[end + 1] = x;
            // Positive doubles are ordered as their bits are. The point passes when above 0 and below 1.
            long radiusBits = Double.doubleToRawLongBits(x * x + y * y);
            end += 2 * (int) ((-radiusBits & (radiusBits - Double.doubleToRawLongBits(1))) >>> 63);
        }
        for (int i = from; i < end; i += 2) {
            double stretch = polarStretch(into[i + 1] * into[i + 1] + into[i] * into[i]);
            into[i] *= stretch;
            into[i + 1] *= stretch;
        }
        return end;
    }

    /** What turns the coordinates of a point in the unit disc into normal values. */
    static double polarStretch(double radiusSquared) {
        return Math.sqrt(-2 * Math.log(radiusSquared) / radiusSquared);
    }
}
