package org.urnbench.internal.study;

import java.io.Serializable;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.generators.UserClass;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.usercode.CompiledSource;

/**
 * All that another JVM needs to build the same job.
 *
 * @param rngSource null unless the generator is a source file
 */
public record Recipe(
        Definition.Portable definition,
        Map<String, BigDecimal> set,
        long maxDraws,
        int bins,
        Engine engine,
        String rng,
        @Nullable CompiledSource rngSource,
        BigInteger seed)
        implements Serializable {
    /** The environment variable in which {@code compare} names the folder of recipes for JMH's forks. */
    public static final String FOLDER_VARIABLE = "URNBENCH_RECIPES";

    public static Recipe of(
            Definition definition,
            Map<String, BigDecimal> set,
            Limits limits,
            Engine engine,
            Generator generator,
            BigInteger seed) {
        return new Recipe(
                definition.portable(),
                Map.copyOf(set),
                limits.maxDraws(),
                limits.bins(),
                engine,
                generator.id(),
                UserClass.sourceOf(generator),
                seed);
    }

    public Job job() {
        Generator generator = rngSource == null ? Generators.named(rng) : UserClass.of(rngSource);
        return definition.open().at(set, new ArrayList<>()).job(new Limits(maxDraws, bins), engine, generator, seed);
    }
}
