package org.urnbench.internal.generators;

import java.math.BigInteger;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.urnbench.random.PythonRandom;

/** The built-in generators, in the order listed. To add one, add a constant. */
enum BuiltIn implements Generator {
    PYTHON("python", "CPython's Mersenne Twister; on replay it gives Python's own numbers") {
        @Override
        public RandomGenerator create(long seed) {
            return new PythonRandom(seed);
        }

        @Override
        public RandomGenerator create(BigInteger seed) {
            return new PythonRandom(seed);
        }

        @Override
        public void checkSeed(BigInteger seed) {
            // Any integer will do.
        }
    },
    SPLITTABLE("splittable", "java.util.SplittableRandom (SplitMix64); the default") {
        @Override
        public RandomGenerator create(long seed) {
            return new SplittableRandom(seed);
        }
    },
    RANDOM("random", "java.util.Random, a 48-bit linear congruential generator") {
        @Override
        public RandomGenerator create(long seed) {
            return new Random(seed);
        }
    },
    XOSHIRO256PP("xoshiro256pp", "the JDK's Xoshiro256PlusPlus, with 256 bits of state") {
        @Override
        public RandomGenerator create(long seed) {
            return fromJdk("Xoshiro256PlusPlus", seed);
        }
    },
    L64X128("l64x128", "the JDK's L64X128MixRandom, of the LXM family") {
        @Override
        public RandomGenerator create(long seed) {
            return fromJdk("L64X128MixRandom", seed);
        }
    },
    WEAK_FIBONACCI("weak-fibonacci", "a deliberately bad control: each word is the sum of the two before it") {
        @Override
        public RandomGenerator create(long seed) {
            return new WeakFibonacci(seed);
        }
    };

    private final String id;
    private final String description;

    BuiltIn(String id, String description) {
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

    RandomGenerator fromJdk(String algorithm, long seed) {
        return JdkAlgorithm.factory(algorithm, id).create(seed);
    }
}
