package org.urnbench.internal.run;

import java.math.BigInteger;
import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.tally.Tally;

/** All that decides what each block gives. */
public record Job(Plan plan, int questions, int bins, Engine engine, Generator generator, BigInteger seed) {
    public static Job of(Model model, Limits limits, Engine engine, Generator generator, BigInteger seed) {
        generator.checkSeed(seed);
        return new Job(engine.plan(model, limits), model.questions().size(), limits.bins(), engine, generator, seed);
    }

    /** Who picks python wants CPython's numbers, which only replay gives. */
    public static Engine usualEngine(Generator generator) {
        return generator.equals(Generators.PYTHON) ? Engine.REPLAY : Engine.FAST;
    }

    /** The same plan on other streams. */
    public Job on(Generator otherGenerator, BigInteger otherSeed) {
        return new Job(plan, questions, bins, engine, otherGenerator, otherSeed);
    }

    /** Replay gives the same numbers for ever, so it has one version. */
    public int streamVersion() {
        return engine == Engine.FAST ? Engine.FAST_STREAM_VERSION : 1;
    }

    /** A worker with a kernel of its own. On {@code replay} it must be given every block, in order. */
    public Worker worker() {
        if (engine == Engine.REPLAY) {
            return workerOn(generator.create(seed));
        }
        Kernel kernel = plan.kernels().get();
        return range -> run(range, (block, trials) -> kernel.run(() -> generator.forBlock(seed, block), trials));
    }

    Worker workerOn(RandomGenerator oneStream) {
        Kernel kernel = plan.kernels().get();
        return range -> run(range, (block, trials) -> kernel.run(() -> oneStream, trials));
    }

    Tally emptyTally() {
        return new Tally(questions, bins);
    }

    private Tally run(BlockRange range, OneBlock oneBlock) {
        if (range.blocks() == 1) {
            return oneBlock.run(range.first(), range.trialsEach());
        }
        Tally sum = emptyTally();
        for (long block = range.first(); block < range.end(); block++) {
            sum.merge(oneBlock.run(block, range.trialsEach()));
        }
        return sum;
    }

    private interface OneBlock {
        Tally run(long block, long trials);
    }
}
