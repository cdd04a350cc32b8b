package org.urnbench.internal.run;

import java.math.BigInteger;
import java.util.List;
import java.util.function.ToLongFunction;
import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.tally.ValueType;

/** Jobs whose trial is a lambda with a whole value. The engine decides only the streams: one for the run, or one for each block. */
public final class Lambdas {

    /** A lambda's cost is unknown. This many quick trials outweigh a seeding, and slow ones still spread over cores. */
    private static final long BLOCK_TRIALS = 4096;

    private Lambdas() {}

    public static Job job(
            ToLongFunction<RandomGenerator> trial, int bins, Engine engine, Generator generator, BigInteger seed) {

        Kernel kernel = (stream, trials) -> {
            RandomGenerator random = stream.get();
            Tally tally = new Tally(1, bins);
            QuestionTally values = tally.question(0);
            for (long i = 0; i < trials; i++) {
                values.add(trial.applyAsLong(random));
            }
            tally.addTrials(trials);
            return tally;
        };
        Plan plan = new Plan("java", "the trial is Java code", BLOCK_TRIALS, () -> kernel);
        return new Job(
                plan, new BlockSizes(BLOCK_TRIALS, false), List.of(ValueType.WHOLE), bins, engine, generator, seed);
    }
}
