package org.urnbench.random;

import java.util.Arrays;

/**
 * NumPy's {@code np.random.RandomState(seed)}, which also stands behind {@code np.random.seed} and the functions of
 * {@code np.random}: the same seed and the same calls give the same numbers.
 *
 * <pre>{@code
 * NumpyRandomState random = new NumpyRandomState(42);
 * random.rand();            // 0.3745401188473625
 * random.randint(0, 6, 3);  // [4, 2, 4]
 * }</pre>
 *
 * <p>Methods have NumPy's names in camelCase, and its arguments in its order. Integers, bytes, lists, {@code random}
 * and {@code uniform} are exact to the bit. The other real values spend the same words of the stream, but their last
 * digits depend on the platform's logarithms, as they do in NumPy. The methods inherited from {@link java.util.Random}
 * give NumPy's values too, and their streams repeat the matching call.
 *
 * <p>An argument that NumPy refuses throws {@link IllegalArgumentException} and draws nothing. An instance must not be
 * shared between threads. It is not fit for secrets.
 */
public final class NumpyRandomState extends NumpyRandom {
    private static final long serialVersionUID = 1L;

    private final MersenneTwister twister = new MersenneTwister();
    private boolean hasSpareGaussian;
    private double spareGaussian;

    /** NumPy's {@code RandomState()}: seeded by the operating system. */
    public NumpyRandomState() {
        seed();
    }

    /** NumPy's {@code RandomState(seed)} for an integer from 0 to 2<sup>32</sup> - 1. */
    public NumpyRandomState(long seed) {
        seed(seed);
    }

    /** NumPy's {@code RandomState(seed)} for a list of one or more integers from 0 to 2<sup>32</sup> - 1. */
    public NumpyRandomState(long[] seed) {
        seed(seed);
    }

    /** NumPy's {@code seed()}: seeds afresh from the operating system. */
    public void seed() {
        twister.seed(SeedKeys.fresh());
        dropSpareGaussian();
    }

    /** NumPy's {@code seed(seed)} for an integer from 0 to 2<sup>32</sup> - 1. */
    public void seed(long seed) {
        twister.seed(seedWord(seed));
        dropSpareGaussian();
    }

    /** NumPy's {@code seed(seed)} for a list of such integers. A list of one is another seed than that integer. */
    public void seed(long[] seed) {
        if (seed.length == 0) {
            throw new IllegalArgumentException("the seed is an empty list");
        }
        twister.seed(Arrays.stream(seed).mapToInt(NumpyRandomState::seedWord).toArray());
        dropSpareGaussian();
    }

    private static int seedWord(long seed) {
        requireWithin("a seed", seed, 0, LARGEST_WORD);
        return (int) seed;
    }

    private void dropSpareGaussian() {
        hasSpareGaussian = false;
        spareGaussian = 0;
    }

    /** {@code seed(seed)}. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // No method of this class is synchronized.
    public void setSeed(long seed) {
        // Random's constructor calls this before the twister exists.
        if (twister != null) {
            seed(seed);
        }
    }

    /** NumPy's {@code get_state()} as one line, which {@code set_state(ast.literal_eval(text))} takes. */
    public String getState() {
        return NumpyStateText.write(
                new NumpyStateText.Legacy(twister.words(), twister.position(), hasSpareGaussian, spareGaussian));
    }

    /** Goes on from the text of {@link #getState} or of {@code repr(get_state())}. A faulty text changes nothing. */
    public void setState(String state) {
        NumpyStateText.Legacy saved = NumpyStateText.readLegacy(state);
        twister.restore(saved.words(), saved.position());
        hasSpareGaussian = saved.hasGaussian();
        spareGaussian = saved.gaussian();
    }

    @Override
    public double random() {
        return twister.nextDouble();
    }

    @Override
    public void random(double[] out) {
        for (int filled = 0; filled < out.length; ) {
            int count = Math.min(BATCH, out.length - filled);
            TwisterBatches.doubles(twister, out, filled, count);
            filled += count;
        }
    }

    /** {@link #random()} by another of its names. */
    public double randomSample() {
        return random();
    }

    /** {@link #random(int)} by another of its names. */
    public double[] randomSample(int size) {
        return random(size);
    }

    /** {@link #random()} by another of its names. */
    public double rand() {
        return random();
    }

    /** {@link #random(int)} by another of its names. */
    public double[] rand(int size) {
        return random(size);
    }

    /** {@link #standardNormal()} by its other name. */
    public double randn() {
        return standardNormal();
    }

    /** {@link #standardNormal(int)} by its other name. */
    public double[] randn(int size) {
        return standardNormal(size);
    }

    /** An integer from 0 up to, but not including, {@code high}. */
    public int randint(int high) {
        return nextInt(high);
    }

    /** An integer from {@code low} up to, but not including, {@code high}. */
    public int randint(int low, int high) {
        return nextInt(low, high);
    }

    /** {@code size} values of {@link #randint(int, int)}. */
    public int[] randint(int low, int high, int size) {
        return between(low, high, size);
    }

    /** An integer from 0 up to, but not including, {@code high}. */
    public long randint(long high) {
        return nextLong(high);
    }

    /** An integer from {@code low} up to, but not including, {@code high}. */
    public long randint(long low, long high) {
        return nextLong(low, high);
    }

    /** {@code size} values of {@link #randint(long, long)}. */
    public long[] randint(long low, long high, int size) {
        return between(low, high, size);
    }

    /** Fills the array with values of {@link #randint(long, long)}. */
    public void randint(long low, long high, long[] out) {
        fillBetween(low, high, out);
    }

    @Override
    int[] distinctBelow(int population, int size) {
        return Arrays.copyOf(permutation(population), size);
    }

    /** A standard normal value by the polar method, which makes two and keeps one for the next call. */
    @Override
    public double standardNormal() {
        if (hasSpareGaussian) {
            double spare = spareGaussian;
            dropSpareGaussian();
            return spare;
        }
        while (true) {
            double x = 2 * random() - 1;
            double y = 2 * random() - 1;
            double radiusSquared = x * x + y * y;
            if (radiusSquared > 0 && radiusSquared < 1) {
                double stretch = TwisterBatches.polarStretch(radiusSquared);
                hasSpareGaussian = true;
                spareGaussian = stretch * x;
                return stretch * y;
            }
        }
    }

    @Override
    double standardExponential() {
        return Continuous.standardExponential(twister);
    }

    /** NumPy's {@code randint(2**32)}, read as signed. */
    @Override
    public int nextInt() {
        return twister.nextWord();
    }

    /** NumPy's {@code randint(2**64, dtype=np.uint64)}, read as signed. */
    @Override
    public long nextLong() {
        long high = twister.nextWord();
        return (high << 32) | Integer.toUnsignedLong(twister.nextWord());
    }

    @Override
    long upTo(long most) {
        return maskedUpTo(most);
    }

    @Override
    int batchOfIntegers(long low, long most, long[] into, int from, int wanted) {
        return TwisterBatches.integers(twister, low, most, into, from, wanted);
    }

    @Override
    void fillStandardNormal(double[] values) {
        for (int filled = 0; filled < values.length; ) {
            int pairs = Math.min(BATCH, values.length - filled) / 2;
            if (hasSpareGaussian || pairs == 0) {
                values[filled++] = standardNormal();
            } else {
                filled = TwisterBatches.normalPairs(twister, values, filled, pairs);
            }
        }
    }

    @Override
    boolean isLegacy() {
        return true;
    }
}
