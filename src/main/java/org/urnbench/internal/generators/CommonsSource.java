package org.urnbench.internal.generators;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/** A generator of Apache Commons RNG, which widens the seed to the algorithm's state in its own way. */
record CommonsSource(RandomSource source) implements Generator {
    static List<CommonsSource> all() {
        return Arrays.stream(RandomSource.values()).map(CommonsSource::new).toList();
    }

    @Override
    public String id() {
        return "commons:" + source.name();
    }

    @Override
    public String description() {
        return "from Apache Commons RNG";
    }

    @Override
    public RandomGenerator create(long seed) {
        // This source alone must be told which two of its subcycle generators to add. TWO_CMRES adds 0 and 1.
        return new Adapter(source == RandomSource.TWO_CMRES_SELECT ? source.create(seed, 2, 3) : source.create(seed));
    }

    @Override
    public String toString() {
        return id();
    }

    /** Passes on the bounded draws too, so that replay and the battery see the library's own. */
    private record Adapter(UniformRandomProvider provider) implements RandomGenerator {
        @Override
        public long nextLong() {
            return provider.nextLong();
        }

        @Override
        public long nextLong(long bound) {
            return provider.nextLong(bound);
        }

        @Override
        public long nextLong(long origin, long bound) {
            return provider.nextLong(origin, bound);
        }

        @Override
        public int nextInt() {
            return provider.nextInt();
        }

        @Override
        public int nextInt(int bound) {
            return provider.nextInt(bound);
        }

        @Override
        public int nextInt(int origin, int bound) {
            return provider.nextInt(origin, bound);
        }

        @Override
        public double nextDouble() {
            return provider.nextDouble();
        }

        @Override
        public float nextFloat() {
            return provider.nextFloat();
        }

        @Override
        public boolean nextBoolean() {
            return provider.nextBoolean();
        }

        @Override
        public void nextBytes(byte[] bytes) {
            provider.nextBytes(bytes);
        }
    }
}
