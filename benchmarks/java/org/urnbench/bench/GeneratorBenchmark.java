package org.urnbench.bench;

import java.util.random.RandomGenerator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.urnbench.internal.generators.Generators;

/** A baseline: the raw generators, in calls per second. */
public class GeneratorBenchmark extends Defaults {
    @Param({"python", "splittable", "random", "xoshiro256pp", "l64x128"})
    public String rng;

    private RandomGenerator random;

    @Setup
    public void seed() {
        random = Generators.named(rng).create(SEED);
    }

    @Benchmark
    public long nextLong() {
        return random.nextLong();
    }

    @Benchmark
    public int die() {
        return random.nextInt(6);
    }
}
