package org.urnbench.internal.cli;

import java.io.Serializable;
import java.math.BigInteger;
import java.util.Map;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.yaml.ModelFile;

/** All that another JVM needs to build the same {@code fast} job. Equal recipes give equal jobs, so one can key a cache. */
public record Recipe(
        String modelName, String yaml, Map<String, Long> set, long maxDraws, int bins, String rng, BigInteger seed)
        implements Serializable {
    public Recipe {
        set = Map.copyOf(set);
    }

    public Job job() {
        return Job.of(
                ModelFile.parse(modelName, yaml).model(set),
                new Limits(maxDraws, bins),
                Engine.FAST,
                Generators.named(rng),
                seed);
    }
}
