package org.urnbench.internal.generators;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;
import java.util.random.RandomGenerator;

/** The JDK's generators whose streams no seed decides. */
enum Unseeded implements Generator {
    SECURE(SecureRandom.class, "the JDK's cryptographic generator; not repeatable") {
        @Override
        public RandomGenerator create(long seed) {
            return new SecureRandom();
        }
    },
    THREAD_LOCAL(ThreadLocalRandom.class, "the JDK's generator of each thread; not repeatable") {
        @Override
        public RandomGenerator create(long seed) {
            return new OfCallingThread();
        }
    };

    private final Class<? extends RandomGenerator> type;
    private final String description;

    Unseeded(Class<? extends RandomGenerator> type, String description) {
        this.type = type;
        this.description = description;
    }

    String className() {
        return type.getName();
    }

    @Override
    public String id() {
        return type.getSimpleName();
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
        return id();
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
