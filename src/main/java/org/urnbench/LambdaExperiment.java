package org.urnbench;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Lambdas;

/** An experiment written in Java. */
final class LambdaExperiment extends Experiment {
    private final ToLongFunction<RandomGenerator> trial;
    private final boolean probability;

    LambdaExperiment(ToLongFunction<RandomGenerator> trial, boolean probability) {
        this.trial = trial;
        this.probability = probability;
    }

    @Override
    public Experiment with(String param, long value) {
        throw new BadInput("unknown param '" + param + "': a lambda has none");
    }

    @Override
    public List<String> questions() {
        return List.of("answer");
    }

    @Override
    public Map<String, Fraction> solve() {
        return Map.of();
    }

    @Override
    List<Boolean> probabilities() {
        return List.of(probability);
    }

    @Override
    long defaultTrials() {
        return Model.DEFAULT_TRIALS;
    }

    @Override
    Job job(Limits limits, Engine engine, Generator generator, BigInteger seed) {
        return Lambdas.job(trial, limits.bins(), engine, generator, seed);
    }
}
