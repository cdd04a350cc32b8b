package org.urnbench.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.urnbench.Experiment;
import org.urnbench.Result;

/** A template for timing your own experiment, on the public API alone. The score is trials per second. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class OwnExperimentBenchmark {
    private static final int TRIALS = 1_000_000;

    private final Experiment seven = Experiment.probability(random -> random.nextInt(1, 7) + random.nextInt(1, 7) == 7);

    @Param({"python", "splittable"})
    public String rng;

    /** Returning the result keeps the JIT from dropping the work. */
    @Benchmark
    @OperationsPerInvocation(TRIALS)
    public Result trials() {
        return seven.simulation()
                .generator(rng)
                .seed(1)
                .trials(TRIALS)
                .threads(1)
                .run();
    }
}
