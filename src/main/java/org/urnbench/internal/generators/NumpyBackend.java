package org.urnbench.internal.generators;

import java.math.BigInteger;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;
import org.urnbench.random.NumpyGenerator;
import org.urnbench.random.NumpyRandomState;

/** NumPy's generators. A run takes the seeds that NumPy takes, and a block any 64 bits, read as unsigned. */
public enum NumpyBackend implements Generator {
    GENERATOR("numpy", "NumPy's default_rng (PCG64); on replay it gives NumPy's own numbers") {
        @Override
        public RandomGenerator create(long seed) {
            return new NumpyGenerator(halves(seed));
        }

        @Override
        public RandomGenerator create(BigInteger seed) {
            checkSeed(seed);
            return new NumpyGenerator(seed);
        }

        @Override
        public void checkSeed(BigInteger seed) {
            if (seed.signum() < 0) {
                throw new BadInput("the seed " + seed + " is negative, and 'numpy' takes 0 or more, as NumPy does");
            }
        }
    },
    LEGACY("numpy-legacy", "NumPy's RandomState and np.random.seed; on replay it gives NumPy's own numbers") {
        @Override
        public RandomGenerator create(long seed) {
            return seed >>> Integer.SIZE == 0 ? new NumpyRandomState(seed) : new NumpyRandomState(halves(seed));
        }

        @Override
        public void checkSeed(BigInteger seed) {
            if (seed.signum() < 0 || seed.bitLength() > Integer.SIZE) {
                throw new BadInput("the seed " + seed + " does not fit the 32 bits that 'numpy-legacy' takes"
                        + " (0 to 4294967295), as NumPy's RandomState does");
            }
        }
    };

    private final String id;
    private final String description;

    NumpyBackend(String id, String description) {
        this.id = id;
        this.description = description;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public String toString() {
        return id;
    }

    /** The low one first. To {@code default_rng} this list is the same seed as the whole number. */
    private static long[] halves(long seed) {
        return new long[] {seed & 0xffffffffL, seed >>> Integer.SIZE};
    }
}
