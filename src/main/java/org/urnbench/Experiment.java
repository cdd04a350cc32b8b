package org.urnbench;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.yaml.ModelFile;

/** A random trial and the questions asked about it: a YAML model, or your own code. */
public abstract sealed class Experiment permits ModelExperiment, LambdaExperiment {
    Experiment() {}

    /** A built-in model such as {@code two-urns}, or else the file of that name; {@code -} is standard input. */
    public static Experiment load(String nameOrPath) {
        return new ModelExperiment(ModelFile.load(nameOrPath), Map.of());
    }

    /** The model in a YAML file. */
    public static Experiment load(Path file) {
        return new ModelExperiment(ModelFile.of(file), Map.of());
    }

    /** The model in a YAML text. */
    public static Experiment parse(String yaml) {
        return new ModelExperiment(ModelFile.parse("model", yaml), Map.of());
    }

    /**
     * Asks how often a trial succeeds. Several threads call {@code trial} at once, so it must take all its randomness
     * from its argument and keep nothing between calls. What it throws, {@link Simulation#run} throws.
     */
    public static Experiment probability(Predicate<RandomGenerator> trial) {
        return new LambdaExperiment(random -> trial.test(random) ? 1 : 0, true);
    }

    /** Asks for the mean and the distribution of a trial's value, under the rules of {@link #probability}. */
    public static Experiment mean(ToLongFunction<RandomGenerator> trial) {
        return new LambdaExperiment(trial, false);
    }

    /** The same model with another value for one of its params. */
    public abstract Experiment with(String param, long value);

    /** The questions' names, in the order written. A lambda's one question is named {@code answer}. */
    public abstract List<String> questions();

    /** A simulation with default settings, to adjust and then {@link Simulation#run run}. */
    public Simulation simulation() {
        return new Simulation(this);
    }

    /**
     * The exact answers by question, in the order written. A question that is past the solver's limit is left out, and
     * so is a lambda's.
     */
    public abstract Map<String, Fraction> solve();

    abstract List<Boolean> probabilities();

    abstract long defaultTrials();

    abstract Job job(Limits limits, Engine engine, Generator generator, BigInteger seed);
}
