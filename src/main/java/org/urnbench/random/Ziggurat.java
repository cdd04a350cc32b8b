package org.urnbench.random;

/**
 * Marsaglia and Tsang's ziggurat (J. Statistical Software 5(8), 2000) on NumPy's 256 layers. One word picks a layer and
 * a point in it. Nearly always the point is short of the layer's limit, and so surely under the density.
 */
final class Ziggurat {
    private static final long[] NORMAL_LIMITS = NumpyTables.longs("normal-limits");
    private static final double[] NORMAL_SCALES = NumpyTables.doubles("normal-scales");
    private static final double[] NORMAL_DENSITIES = NumpyTables.doubles("normal-densities");
    private static final double NORMAL_TAIL_START = 3.654152885361009;

    private static final long[] EXPONENTIAL_LIMITS = NumpyTables.longs("exponential-limits");
    private static final double[] EXPONENTIAL_SCALES = NumpyTables.doubles("exponential-scales");
    private static final double[] EXPONENTIAL_DENSITIES = NumpyTables.doubles("exponential-densities");
    private static final double EXPONENTIAL_TAIL_START = 7.69711747013105;

    private static final int LAYER_MASK = 0xff;
    private static final int BOTTOM_LAYER = 0;

    private Ziggurat() {}

    /** From its low end, a word holds 8 bits for the layer, the sign, and 52 bits for the point. */
    static double normal(Pcg64 bits) {
        while (true) {
            long word = bits.nextLong();
            int layer = (int) word & LAYER_MASK;
            long point = word << 3 >>> 12;
            double size = (double) point * NORMAL_SCALES[layer];
            if (point >= NORMAL_LIMITS[layer]) {
                if (layer == BOTTOM_LAYER) {
                    return withSign(normalTail(bits), point >>> 8);
                }
                if (heightIn(layer, NORMAL_DENSITIES, bits) >= Math.exp(-0.5 * size * size)) {
                    continue;
                }
            }
            return withSign(size, word >>> 8);
        }
    }

    /** Negative when the lowest bit is set. A branch on that bit would be mispredicted half the time. */
    private static double withSign(double size, long lowestBit) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(size) | (lowestBit << 63));
    }

    private static double normalTail(Pcg64 bits) {
        while (true) {
            double excess = (1 / NORMAL_TAIL_START) * exponentialByInversion(bits);
            if (2 * exponentialByInversion(bits) > excess * excess) {
                return NORMAL_TAIL_START + excess;
            }
        }
    }

    /** From its low end, a word holds 3 unused bits, 8 for the layer, and 53 for the point. */
    static double exponential(Pcg64 bits) {
        while (true) {
            long word = bits.nextLong();
            int layer = (int) (word >>> 3) & LAYER_MASK;
            long point = word >>> 11;
            double value = (double) point * EXPONENTIAL_SCALES[layer];
            if (point < EXPONENTIAL_LIMITS[layer]) {
                return value;
            }
            if (layer == BOTTOM_LAYER) {
                return EXPONENTIAL_TAIL_START + exponentialByInversion(bits);
            }
            if (heightIn(layer, EXPONENTIAL_DENSITIES, bits) < Math.exp(-value)) {
                return value;
            }
        }
    }

    private static double heightIn(int layer, double[] densities, Pcg64 bits) {
        return densities[layer] + (densities[layer - 1] - densities[layer]) * bits.nextDouble();
    }

    private static double exponentialByInversion(Pcg64 bits) {
        return -Math.log1p(-bits.nextDouble());
    }
}
