package org.urnbench.random;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/**
 * NumPy's {@code np.random.default_rng(seed)}, a {@code Generator} on PCG64: the same seed and the same calls give the
 * same numbers as NumPy 2.5.
 *
 * <pre>{@code
 * NumpyGenerator rng = new NumpyGenerator(42);
 * rng.random();           // 0.7739560485559633
 * rng.integers(0, 6, 3);  // [3, 2, 2]
 * }</pre>
 *
 * <p>Methods have NumPy's names in camelCase, and its arguments in its order. Integers, bytes, lists, {@code random}
 * and {@code uniform} are exact to the bit. The other real values spend the same words of the stream, but their last
 * digits depend on the platform's logarithms, as they do in NumPy. The methods inherited from {@link java.util.Random}
 * give NumPy's values too, and their streams repeat the matching call.
 *
 * <p>An argument that NumPy refuses throws {@link IllegalArgumentException} and draws nothing. An instance must not be
 * shared between threads: {@link #spawn} one for each. It is not fit for secrets.
 */
public final class NumpyGenerator extends NumpyRandom {
    private static final long serialVersionUID = 1L;

    /** The period divided by the golden ratio, made odd. */
    private static final BigInteger JUMP = new BigInteger("9e3779b97f4a7c15f39cc0605cedc835", 16);

    private final Pcg64 bits = new Pcg64();
    private SeedSequence seeds;

    /** NumPy's {@code default_rng()}: seeded by the operating system. */
    public NumpyGenerator() {
        this(SeedSequence.fresh());
    }

    /** NumPy's {@code default_rng(seed)} for an integer that is not negative. */
    public NumpyGenerator(long seed) {
        this(BigInteger.valueOf(seed));
    }

    /** NumPy's {@code default_rng(seed)} for an integer of any size that is not negative. */
    public NumpyGenerator(BigInteger seed) {
        this(List.of(seed));
    }

    /** NumPy's {@code default_rng(seed)} for a list of integers that are not negative. */
    public NumpyGenerator(long[] seed) {
        this(Arrays.stream(seed).mapToObj(BigInteger::valueOf).toList());
    }

    /** NumPy's {@code default_rng(seed)} for a list of integers of any size that are not negative. */
    public NumpyGenerator(List<BigInteger> seed) {
        this(SeedSequence.of(seed));
    }

    private NumpyGenerator(SeedSequence seeds) {
        this.seeds = seeds;
        bits.seed(seeds.generate(4));
    }

    /** Starts afresh as {@code default_rng(seed)}, also for {@link #spawn}. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // No method of this class is synchronized.
    public void setSeed(long seed) {
        // Random's constructor calls this before the bits exist.
        if (bits != null) {
            seeds = SeedSequence.of(List.of(BigInteger.valueOf(seed)));
            bits.seed(seeds.generate(4));
        }
    }

    /** New, independent generators. They depend on the seed and on how many were spawned before, not on any draw. */
    public List<NumpyGenerator> spawn(int nChildren) {
        requireWithin("nChildren", nChildren, 0, Integer.MAX_VALUE);
        List<NumpyGenerator> children = new ArrayList<>();
        for (int i = 0; i < nChildren; i++) {
            children.add(new NumpyGenerator(seeds.nextChild()));
        }
        return children;
    }

    /** NumPy's {@code bit_generator.advance(delta)}: skips that many calls of {@link #random()}, and returns this. */
    public NumpyGenerator advance(long delta) {
        return advance(BigInteger.valueOf(delta));
    }

    /** As {@link #advance(long)}, for a distance of any size. Both go back when it is negative. */
    public NumpyGenerator advance(BigInteger delta) {
        bits.advance(delta);
        return this;
    }

    /** {@code jumped(1)}. */
    public NumpyGenerator jumped() {
        return jumped(1);
    }

    /**
     * NumPy's {@code Generator(bit_generator.jumped(jumps))}: a new generator far along this one's stream. As in NumPy,
     * it does not inherit the seed, so what it spawns is not repeatable.
     */
    public NumpyGenerator jumped(long jumps) {
        NumpyGenerator far = new NumpyGenerator();
        far.bits.restore(bits.snapshot());
        return far.advance(JUMP.multiply(BigInteger.valueOf(jumps)));
    }

    /** The text that NumPy's {@code repr(rng.bit_generator.state)} prints. It is one line. */
    public String getState() {
        return NumpyStateText.write(bits.snapshot());
    }

    /**
     * Goes on from the text that {@link #getState} or NumPy printed. A faulty text changes nothing. As in NumPy, the
     * state has no bearing on {@link #spawn}.
     */
    public void setState(String state) {
        bits.restore(NumpyStateText.readPcg64(state));
    }

    @Override
    public double random() {
        return bits.nextDouble();
    }

    @Override
    public void random(double[] out) {
        for (int i = 0; i < out.length; i++) {
            out[i] = bits.nextDouble();
        }
    }

    /** An integer from 0 up to, but not including, {@code high}. */
    public int integers(int high) {
        return nextInt(high);
    }

    /** An integer from {@code low} up to, but not including, {@code high}. */
    public int integers(int low, int high) {
        return nextInt(low, high);
    }

    /** {@code size} values of {@link #integers(int, int)}. */
    public int[] integers(int low, int high, int size) {
        return between(low, high, size);
    }

    /** An integer from 0 up to, but not including, {@code high}. */
    public long integers(long high) {
        return nextLong(high);
    }

    /** An integer from {@code low} up to, but not including, {@code high}. */
    public long integers(long low, long high) {
        return nextLong(low, high);
    }

    /** {@code size} values of {@link #integers(long, long)}. */
    public long[] integers(long low, long high, int size) {
        return between(low, high, size);
    }

    /** Fills the array with values of {@link #integers(long, long)}. */
    public void integers(long low, long high, long[] out) {
        fillBetween(low, high, out);
    }

    /** As {@link #choice(int, int, boolean)}, for a population that may be beyond an {@code int}. */
    public long[] choice(long a, int size, boolean replace) {
        checkChoice(a, size, replace);
        if (replace) {
            return between(0, a, size);
        }
        return a > 10_000 && size > a / 50 ? endOfShuffle(a, size) : byFloyd(a, size);
    }

    @Override
    int[] distinctBelow(int population, int size) {
        return Arrays.stream(choice((long) population, size, false))
                .mapToInt(Math::toIntExact)
                .toArray();
    }

    private long[] endOfShuffle(long population, int size) {
        requireWithin("a population of which over a fiftieth is chosen", population, 0, Integer.MAX_VALUE);
        long[] all = LongStream.range(0, population).toArray();
        shuffleEnd(all, size);
        return Arrays.copyOfRange(all, all.length - size, all.length);
    }

    /** Bentley and Floyd, Communications of the ACM 30(9), 1987. */
    private long[] byFloyd(long population, int size) {
        Set<Long> taken = new HashSet<>();
        long[] chosen = new long[size];
        for (int i = 0; i < size; i++) {
            long newest = population - size + i;
            long candidate = upTo(newest);
            chosen[i] = taken.contains(candidate) ? newest : candidate;
            taken.add(chosen[i]);
        }
        shuffleEnd(chosen, size);
        return chosen;
    }

    /** Settles the last places. It draws as {@code integers} does, which {@code shuffle} does not. */
    private void shuffleEnd(long[] values, int places) {
        for (int last = values.length - 1; last >= values.length - places; last--) {
            int partner = (int) upTo(last);
            long moved = values[last];
            values[last] = values[partner];
            values[partner] = moved;
        }
    }

    @Override
    public double standardNormal() {
        return Ziggurat.normal(bits);
    }

    @Override
    double standardExponential() {
        return Ziggurat.exponential(bits);
    }

    /** NumPy's {@code integers(2**32)}, read as signed. */
    @Override
    public int nextInt() {
        return bits.nextWord();
    }

    /** NumPy's {@code integers(2**64, dtype=np.uint64)}, read as signed. */
    @Override
    public long nextLong() {
        return bits.nextLong();
    }

    @Override
    long upTo(long most) {
        return most == 0 ? 0 : Lemire.below(bits, most + 1);
    }

    @Override
    int batchOfIntegers(long low, long most, long[] into, int from, int wanted) {
        return Lemire.batch(bits, low, most + 1, into, from, wanted);
    }

    @Override
    void fillStandardNormal(double[] values) {
        for (int i = 0; i < values.length; i++) {
            values[i] = Ziggurat.normal(bits);
        }
    }

    @Override
    boolean isLegacy() {
        return false;
    }
}
