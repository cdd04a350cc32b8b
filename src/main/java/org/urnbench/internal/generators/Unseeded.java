package org.urnbench.internal.generators;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** The JDK's generators whose streams no seed decides. */
enum Unseeded implements Generator {
    SECURE("SecureRandom", "the JDK's cryptographic generator; not repeatable") {
        @Override
        public RandomGenerator create(long seed) {
            return new SecureRandom();
        }
    },
    THREAD_LOCAL("ThreadLocalRandom", "the JDK's generator of each thread; not repeatable") {
        @Override
        public RandomGenerator create(long seed) {
            return new OfCallingThread();
        }
    };

    private final String id;
    private final String description;

    Unseeded(String id, String description) {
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
    public boolean repeatable() {
        return false;
    }

    @Override
    public String toString() {
        return id;
    }

    /** A stream may be made on one thread and used on another, which is seeded only once it calls current(). */
    private static final class OfCallingThread implements RandomGenerator {
        @Override
        public long nextLong() {
            return ThreadLocalRandom.current().nextLong();
        }

        @Override
        public int nextInt() {
            return ThreadLocalRandom.current().nextInt();
        }
    }
}
