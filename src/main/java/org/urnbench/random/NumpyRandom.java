package org.urnbench.random;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The calls that NumPy's two generators share, and the checks of their arguments. As in the superclass, no public
 * method may be final.
 */
abstract class NumpyRandom extends PortedRandom {
    private static final long serialVersionUID = 1L;

    static final long LARGEST_WORD = 0xffffffffL;

    /** The values made at a time: few enough to stay in the fastest cache. */
    static final int BATCH = 512;

    /** Whether this is {@code RandomState}, which keeps old algorithms and their mistakes. */
    abstract boolean isLegacy();

    /** An integer from 0 to {@code most}, which is read as unsigned. For 0 nothing is drawn. */
    abstract long upTo(long most);

    /**
     * Writes values of {@code low + upTo(most)}, and returns where they end. Rejections leave them fewer than wanted,
     * since drawing more candidates than that could take the stream too far.
     */
    abstract int batchOfIntegers(long low, long most, long[] into, int from, int wanted);

    abstract void fillStandardNormal(double[] values);

    abstract double standardExponential();

    /** A value of the normal distribution with mean 0 and deviation 1. */
    public abstract double standardNormal();

    /** NumPy's {@code integers(2**32)} or {@code randint(2**32)}, read as signed. */
    @Override
    public abstract int nextInt();

    /** NumPy's {@code integers} or {@code randint} of {@code 2**64, dtype=np.uint64}, read as signed. */
    @Override
    public abstract long nextLong();

    /** As {@link #upTo}, by drawing just enough bits until they fit. */
    long maskedUpTo(long most) {
        if (most == 0) {
            return 0;
        }
        long mask = -1L >>> Long.numberOfLeadingZeros(most);
        long value;
        do {
            value = (most >>> 32 == 0 ? nextInt() : nextLong()) & mask;
        } while (Long.compareUnsigned(value, most) > 0);
        return value;
    }

    @Override
    int shufflePartner(int last) {
        return (int) maskedUpTo(last);
    }

    long between(long low, long high) {
        requireRange(low, high);
        return low + upTo(high - 1 - low);
    }

    long[] between(long low, long high, int size) {
        long[] values = new long[checkedSize(low, high, size)];
        fillBetween(low, high, values);
        return values;
    }

    int[] between(int low, int high, int size) {
        int[] values = new int[checkedSize(low, high, size)];
        long[] batch = new long[Math.min(BATCH, size)];
        for (int at = 0; at < size; ) {
            int count = batchBetween(low, high, batch, 0, Math.min(BATCH, size - at));
            for (int i = 0; i < count; i++) {
                values[at + i] = (int) batch[i];
            }
            at += count;
        }
        return values;
    }

    void fillBetween(long low, long high, long[] values) {
        int size = checkedSize(low, high, values.length);
        for (int at = 0; at < size; ) {
            at = batchBetween(low, high, values, at, Math.min(BATCH, size - at));
        }
    }

    private int batchBetween(long low, long high, long[] into, int from, int wanted) {
        if (high - low == 1) {
            Arrays.fill(into, from, from + wanted, low);
            return from + wanted;
        }
        return batchOfIntegers(low, high - 1 - low, into, from, wanted);
    }

    /** Any range will do for no values. */
    private static int checkedSize(long low, long high, int size) {
        if (checkedSize(size) > 0) {
            requireRange(low, high);
        }
        return size;
    }

    /** {@code size} values of {@link #random()}. */
    public double[] random(int size) {
        double[] values = new double[checkedSize(size)];
        random(values);
        return values;
    }

    /** Fills the array with values of {@link #random()}. */
    public abstract void random(double[] out);

    /** A new array of random bytes. As in NumPy, even an empty one spends a word of the stream. */
    public byte[] bytes(int length) {
        byte[] bytes = new byte[checkedSize(length)];
        nextBytes(bytes);
        return bytes;
    }

    /** A number from {@code low} up to {@code high}; rounding can give {@code high} itself. */
    public double uniform(double low, double high) {
        return uniforms(low, high).getAsDouble();
    }

    /** {@code size} values of {@link #uniform(double, double)}. */
    public double[] uniform(double low, double high, int size) {
        return repeated(uniforms(low, high), size);
    }

    private DoubleSupplier uniforms(double low, double high) {
        double width = high - low;
        require(Double.isFinite(width), "high - low must be finite", width);
        if (!isLegacy()) {
            requireNoMinus("high - low", width);
        }
        return () -> low + width * random();
    }

    /** One of the integers from 0 up to, but not including, {@code a}. */
    public int choice(int a) {
        return choice(a, 1)[0];
    }

    /** NumPy's {@code choice(a, p=p)}: an integer below {@code a}, each with its chance in {@code p}. */
    public int choice(int a, double[] p) {
        return choice(a, 1, true, p)[0];
    }

    /** {@code size} integers below {@code a}, with replacement. */
    public int[] choice(int a, int size) {
        return choice(a, size, true);
    }

    /** {@code size} integers below {@code a}, which all differ unless {@code replace} is true. */
    public int[] choice(int a, int size, boolean replace) {
        checkChoice(a, size, replace);
        return replace ? between(0, a, size) : distinctBelow(a, size);
    }

    /** {@code size} integers below {@code a}, each with its chance in {@code p}. The chances must sum to 1. */
    public int[] choice(int a, int size, boolean replace, double[] p) {
        checkChoice(a, size, replace);
        WeightedChoice.check(a, p);
        return replace
                ? WeightedChoice.withReplacement(this, p, size)
                : WeightedChoice.withoutReplacement(this, p, size);
    }

    abstract int[] distinctBelow(int population, int size);

    static void checkChoice(long population, int size, boolean replace) {
        if (checkedSize(size) > 0 && population <= 0) {
            throw new IllegalArgumentException("cannot choose from a population of " + population);
        }
        if (!replace && size > population) {
            throw new IllegalArgumentException(
                    "cannot choose " + size + " without replacement from a population of " + population);
        }
    }

    /** One item of a list that is not empty. */
    public <T extends @Nullable Object> T choice(List<T> a) {
        return a.get(choice(a.size()));
    }

    /** NumPy's {@code choice(a, p=p)}: one item, each with its chance in {@code p}. */
    public <T extends @Nullable Object> T choice(List<T> a, double[] p) {
        return a.get(choice(a.size(), p));
    }

    /** A new list of {@code size} items, drawn with replacement. */
    public <T extends @Nullable Object> List<T> choice(List<T> a, int size) {
        return itemsAt(choice(a.size(), size), a);
    }

    /** A new list of the items at the positions that {@link #choice(int, int, boolean)} gives. */
    public <T extends @Nullable Object> List<T> choice(List<T> a, int size, boolean replace) {
        return itemsAt(choice(a.size(), size, replace), a);
    }

    /** A new list of the items at the positions that {@link #choice(int, int, boolean, double[])} gives. */
    public <T extends @Nullable Object> List<T> choice(List<T> a, int size, boolean replace, double[] p) {
        return itemsAt(choice(a.size(), size, replace, p), a);
    }

    /** The integers from 0 up to, but not including, {@code x}, shuffled. */
    public int[] permutation(int x) {
        int[] values = IntStream.range(0, x).toArray();
        shuffle(values);
        return values;
    }

    /** A shuffled copy of the list. */
    public <T extends @Nullable Object> List<T> permutation(List<T> x) {
        return itemsAt(permutation(x.size()), x);
    }

    private static <T extends @Nullable Object> List<T> itemsAt(int[] positions, List<T> list) {
        List<T> items = Sequences.indexable(list);
        List<T> chosen = new ArrayList<>(positions.length);
        for (int position : positions) {
            chosen.add(items.get(position));
        }
        return chosen;
    }

    /** {@code size} values of {@link #standardNormal()}. */
    public double[] standardNormal(int size) {
        // Adding minus zero changes no value, where adding zero would change a minus zero.
        return normal(-0.0, 1, size);
    }

    /** A value of the normal distribution with mean {@code loc} and deviation {@code scale}. */
    public double normal(double loc, double scale) {
        requireNoMinus("scale", scale);
        return loc + scale * standardNormal();
    }

    /** {@code size} values of {@link #normal(double, double)}. */
    public double[] normal(double loc, double scale, int size) {
        double[] values = new double[checkedSize(size)];
        normal(loc, scale, values);
        return values;
    }

    /** Fills the array with values of {@link #normal(double, double)}. */
    public void normal(double loc, double scale, double[] out) {
        requireNoMinus("scale", scale);
        fillStandardNormal(out);
        for (int i = 0; i < out.length; i++) {
            out[i] = loc + scale * out[i];
        }
    }

    /** A number whose logarithm is normal, with that {@code mean} and the deviation {@code sigma}. */
    public double lognormal(double mean, double sigma) {
        return lognormals(mean, sigma).getAsDouble();
    }

    /** {@code size} values of {@link #lognormal(double, double)}. */
    public double[] lognormal(double mean, double sigma, int size) {
        return repeated(lognormals(mean, sigma), size);
    }

    private DoubleSupplier lognormals(double mean, double sigma) {
        requireNoMinus("sigma", sigma);
        return () -> Math.exp(mean + sigma * standardNormal());
    }

    /** A value of the exponential distribution with mean {@code scale}. */
    public double exponential(double scale) {
        return gamma(1, scale);
    }

    /** {@code size} values of {@link #exponential(double)}. */
    public double[] exponential(double scale, int size) {
        return gamma(1, scale, size);
    }

    /** A value of the gamma distribution with mean {@code shape * scale}. */
    public double gamma(double shape, double scale) {
        return gammas(shape, scale).getAsDouble();
    }

    /** {@code size} values of {@link #gamma(double, double)}. */
    public double[] gamma(double shape, double scale, int size) {
        return repeated(gammas(shape, scale), size);
    }

    private DoubleSupplier gammas(double shape, double scale) {
        requireNoMinus("shape", shape);
        requireNoMinus("scale", scale);
        return () -> scale * NumpyGamma.standard(this, shape);
    }

    /** A value of the beta distribution on [0, 1], with mean {@code a / (a + b)}. */
    public double beta(double a, double b) {
        return betas(a, b).getAsDouble();
    }

    /** {@code size} values of {@link #beta(double, double)}. */
    public double[] beta(double a, double b, int size) {
        return repeated(betas(a, b), size);
    }

    private DoubleSupplier betas(double a, double b) {
        require(a > 0 || Double.isNaN(a), "a must be positive", a);
        require(b > 0 || Double.isNaN(b), "b must be positive", b);
        return () -> NumpyGamma.beta(this, a, b);
    }

    /** The number of successes in {@code n} trials of chance {@code p}. */
    public long binomial(long n, double p) {
        return binomials(n, p).getAsLong();
    }

    /** {@code size} values of {@link #binomial(long, double)}. */
    public long[] binomial(long n, double p, int size) {
        return repeated(binomials(n, p), size);
    }

    private LongSupplier binomials(long n, double p) {
        requireWithin("n", n, 0, Long.MAX_VALUE);
        require(p >= 0 && p <= 1, "p must be from 0 to 1", p);
        return NumpyBinomial.of(this, n, p);
    }

    /** A value of the Poisson distribution with mean {@code lam}. */
    public long poisson(double lam) {
        return poissons(lam).getAsLong();
    }

    /** {@code size} values of {@link #poisson(double)}. */
    public long[] poisson(double lam, int size) {
        return repeated(poissons(lam), size);
    }

    private LongSupplier poissons(double lam) {
        require(lam >= 0, "lam must be 0 or more", lam);
        require(lam <= NumpyPoisson.LARGEST_MEAN, "lam must leave room for its values in a long", lam);
        return NumpyPoisson.of(this, lam);
    }

    /** The number of trials of chance {@code p} up to and including the first success. */
    public long geometric(double p) {
        return geometrics(p).getAsLong();
    }

    /** {@code size} values of {@link #geometric(double)}. */
    public long[] geometric(double p, int size) {
        return repeated(geometrics(p), size);
    }

    private LongSupplier geometrics(double p) {
        require(p > 0 && p <= 1, "p must be above 0 and at most 1", p);
        return NumpyGeometric.of(this, p);
    }

    /** The good balls among {@code nsample} drawn without replacement from {@code ngood} good and {@code nbad} bad. */
    public long hypergeometric(long ngood, long nbad, long nsample) {
        return hypergeometrics(ngood, nbad, nsample).getAsLong();
    }

    /** {@code size} values of {@link #hypergeometric(long, long, long)}. */
    public long[] hypergeometric(long ngood, long nbad, long nsample, int size) {
        return repeated(hypergeometrics(ngood, nbad, nsample), size);
    }

    private LongSupplier hypergeometrics(long ngood, long nbad, long nsample) {
        // RandomState adds 2 to the total, and never returns when that overflows.
        long most = isLegacy() ? Long.MAX_VALUE - 2 : 999_999_999;
        requireWithin("ngood", ngood, 0, most);
        requireWithin("nbad", nbad, 0, isLegacy() ? most - ngood : most);
        requireWithin("nsample", nsample, isLegacy() ? 1 : 0, ngood + nbad);
        return new NumpyHypergeometric(this, ngood, nbad, nsample).sampler();
    }

    /** How often each outcome comes up in {@code n} trials. The last has whatever chance the others leave. */
    public long[] multinomial(long n, double[] pvals) {
        return multinomial(n, pvals, 1)[0];
    }

    /** {@code size} rows of {@link #multinomial(long, double[])}. */
    public long[][] multinomial(long n, double[] pvals, int size) {
        requireWithin("n", n, 0, Long.MAX_VALUE);
        if (pvals.length == 0 && !isLegacy()) {
            throw new IllegalArgumentException("pvals is empty");
        }
        for (int i = 0; i < pvals.length; i++) {
            if (!(pvals[i] >= 0 && pvals[i] <= 1)) {
                throw new IllegalArgumentException("pvals[" + i + "] must be from 0 to 1, not " + pvals[i]);
            }
        }
        double sum = WeightedChoice.compensatedSum(pvals, pvals.length - 1);
        require(sum <= 1 + 1e-12, "the pvals before the last must sum to 1 at most", sum);
        long[][] rows = new long[checkedSize(size)][];
        Arrays.setAll(rows, row -> NumpyBinomial.multinomial(this, n, pvals));
        return rows;
    }

    /** The top bits of {@link #nextInt()}. */
    @Override
    protected int next(int bits) {
        return nextInt() >>> (32 - bits);
    }

    /** {@code nextInt(2) == 1}. */
    @Override
    public boolean nextBoolean() {
        return upTo(1) == 1;
    }

    /** {@code bytes(bytes.length)}. */
    @Override
    public void nextBytes(byte[] bytes) {
        int word = nextInt();
        for (int i = 0; i < bytes.length; i++) {
            if (i > 0 && i % Integer.BYTES == 0) {
                word = nextInt();
            }
            bytes[i] = (byte) word;
            word >>>= 8;
        }
    }

    /** NumPy's {@code integers(bound)} or {@code randint(bound)}. */
    @Override
    public int nextInt(int bound) {
        return (int) between(0, bound);
    }

    /** NumPy's {@code integers(origin, bound)} or {@code randint(origin, bound)}. */
    @Override
    public int nextInt(int origin, int bound) {
        return (int) between(origin, bound);
    }

    /** NumPy's {@code integers(bound)} or {@code randint(bound)}. */
    @Override
    public long nextLong(long bound) {
        return between(0, bound);
    }

    /** NumPy's {@code integers(origin, bound)} or {@code randint(origin, bound)}. */
    @Override
    public long nextLong(long origin, long bound) {
        return between(origin, bound);
    }

    /** {@code standardNormal()}. */
    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // No method of this class is synchronized.
    public double nextGaussian() {
        return standardNormal();
    }

    /** {@code normal(mean, stddev)}. */
    @Override
    public double nextGaussian(double mean, double stddev) {
        return normal(mean, stddev);
    }

    /** {@code exponential(1)}. */
    @Override
    public double nextExponential() {
        return standardExponential();
    }

    private static double[] repeated(DoubleSupplier sampler, int size) {
        double[] values = new double[checkedSize(size)];
        Arrays.setAll(values, i -> sampler.getAsDouble());
        return values;
    }

    private static long[] repeated(LongSupplier sampler, int size) {
        long[] values = new long[checkedSize(size)];
        Arrays.setAll(values, i -> sampler.getAsLong());
        return values;
    }

    private static int checkedSize(int size) {
        requireWithin("the size", size, 0, Long.MAX_VALUE);
        return size;
    }

    static void requireWithin(String name, long value, long least, long most) {
        if (value < least || value > most) {
            String limit = value < least ? "at least " + least : "at most " + most;
            throw new IllegalArgumentException(name + " must be " + limit + ", not " + value);
        }
    }

    /** NumPy looks at the sign, so it refuses -0.0 and lets NaN pass. */
    private static void requireNoMinus(String name, double value) {
        if (Double.compare(value, 0.0) < 0) {
            throw new IllegalArgumentException(name + " must not be negative, but is " + value);
        }
    }
}
