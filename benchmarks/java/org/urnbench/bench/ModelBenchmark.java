package org.urnbench.bench;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.yaml.ModelFile;

/** Model x generator x engine. An operation is a block; the {@code :trials} row gives trials per second. */
public class ModelBenchmark extends Defaults {
    /** A built-in name or a file. */
    @Param({"urn-with", "urn-without", "two-urns", "deck", "jokers"})
    public String model;

    @Param({"python", "splittable"})
    public String rng;

    @Param({"replay", "fast"})
    public String engine;

    /** The model's params, as in {@code k=5:n=2}. */
    @Param("none")
    public String set;

    private Blocks blocks;

    @Setup
    public void plan() {
        Map<String, Long> params = new HashMap<>();
        for (String param : set.equals("none") ? new String[0] : set.split(":", -1)) {
            String[] nameAndValue = param.split("=", 2);
            params.put(nameAndValue[0], Long.parseLong(nameAndValue[1]));
        }
        Model parsed = ModelFile.load(model).model(params);
        blocks = new Blocks(Job.of(
                parsed,
                new Limits(Long.getLong("urnbench.maxDraws", Limits.DEFAULT_MAX_DRAWS), Histogram.COARSE),
                Engine.valueOf(engine.toUpperCase(Locale.ROOT)),
                Generators.named(rng),
                BigInteger.valueOf(SEED)));
    }

    @Benchmark
    public Tally block(Blocks.Count count) {
        return blocks.runNext(count);
    }
}
