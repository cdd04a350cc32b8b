package org.urnbench.internal.engine;

import java.util.Locale;
import org.urnbench.internal.engine.plain.Interpreter;
import org.urnbench.internal.model.Model;

/** The two ways to turn a generator's bits into trials. */
public enum Engine {
    /** The promised calls, in order, on one stream. */
    REPLAY,

    /** Any unbiased method, on blocks that each have their own stream. */
    FAST;

    /** Goes up whenever a seed's totals on {@link #FAST} change, for any model. */
    public static final int FAST_STREAM_VERSION = 1;

    /** The name on the command line and in result files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Chooses a kernel and a block size from the model alone. */
    public Plan plan(Model model, Limits limits) {
        Effort effort = Effort.of(model);
        Effort.checkFewestDraws(model, limits);
        return new Plan(
                "interpreter", "it runs any model", effort.blockTrials(1 << 18), () -> new Interpreter(model, limits));
    }
}
