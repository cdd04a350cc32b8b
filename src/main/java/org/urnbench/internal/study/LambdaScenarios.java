package org.urnbench.internal.study;

import java.math.BigInteger;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Lambdas;
import org.urnbench.internal.simulation.JavaTrial;
import org.urnbench.internal.tally.ValueType;

/** Experiments whose trial is a lambda of the Java API. */
public final class LambdaScenarios {
    private LambdaScenarios() {}

    /** For a trial with a whole value, or 1 and 0. */
    public record Whole(ToLongFunction<RandomGenerator> trial, ValueType type) implements Scenario {
        @Override
        public List<String> questions() {
            return List.of(Subject.ONLY_QUESTION);
        }

        @Override
        public List<ValueType> types() {
            return List.of(type);
        }

        @Override
        public Job job(Limits limits, Engine engine, Generator generator, BigInteger seed) {
            return Lambdas.job(trial, limits.bins(), engine, generator, seed);
        }
    }

    /** For a trial with a real value, or a record. It gives the totals of a class with the same trial. */
    public record AsAClass(JavaTrial trial) implements Scenario {
        @Override
        public List<String> questions() {
            return trial.questions();
        }

        @Override
        public List<ValueType> types() {
            return trial.types();
        }

        @Override
        public Job job(Limits limits, Engine engine, Generator generator, BigInteger seed) {
            return trial.job(Object::new, limits.bins(), engine, generator, seed);
        }
    }
}
