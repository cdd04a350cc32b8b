package org.urnbench.internal.generators;

import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;
import org.urnbench.internal.BadInput;

/** One of the JDK's algorithms that take a seed, under the JDK's own name. */
record JdkAlgorithm(String id) implements Generator {
    static List<JdkAlgorithm> all() {
        return withSystemLoader(() -> RandomGeneratorFactory.all()
                .filter(factory -> !factory.isStochastic())
                .map(RandomGeneratorFactory::name)
                .sorted()
                .map(JdkAlgorithm::new)
                .toList());
    }

    /** @param typed the user's name for the algorithm, for the error message */
    static RandomGeneratorFactory<RandomGenerator> factory(String algorithm, String typed) {
        try {
            return withSystemLoader(() -> RandomGeneratorFactory.of(algorithm));
        } catch (IllegalArgumentException absent) {
            String cause = ModuleLayer.boot().findModule("jdk.random").isEmpty()
                    ? "which this Java runtime lacks; use a full JDK"
                    : "which was out of sight when this program first used RandomGeneratorFactory; call that from"
                            + " the main thread first";
            throw new BadInput(
                    "the generator '" + typed + "' needs the module jdk.random, " + cause
                            + ", or choose another generator such as 'splittable'",
                    absent);
        }
    }

    /** JDK 17 looks for its algorithms once, through the context class loader, and an isolated one hides them. */
    private static <T> T withSystemLoader(Supplier<T> lookUp) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        try {
            return lookUp.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    @Override
    public String description() {
        return "from the JDK, with " + factory(id, id).stateBits() + " bits of state";
    }

    @Override
    public RandomGenerator create(long seed) {
        return factory(id, id).create(seed);
    }

    @Override
    public String toString() {
        return id;
    }
}
