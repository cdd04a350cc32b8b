package org.urnbench.internal.engine;

import java.util.Locale;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.engine.compiled.CompiledKernel;
import org.urnbench.internal.engine.compiled.LoopCost;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.engine.table.BytePlanner;
import org.urnbench.internal.engine.table.ReplayTable;
import org.urnbench.internal.graph.Graph;

/** The two ways to turn a generator's bits into trials. */
public enum Engine {
    /** The promised calls, in order, on one stream. */
    REPLAY,

    /** Any unbiased method, on blocks that each have their own stream. */
    FAST;

    /** Goes up whenever a seed's totals on {@link #FAST} change, for any model. */
    public static final int FAST_STREAM_VERSION = 2;

    /** The name on the command line and in result files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /**
     * Chooses a kernel and a block size. On {@link #FAST} they follow from the model alone. Any plan serves any generator,
     * but replay has a table that is quick on Python's only.
     *
     * @throws BadInput for a fault that shows before any trial
     */
    public Plan plan(Facts facts, Limits limits, boolean onPython) {
        refuseSureFaults(facts, limits);
        try {
            return this == REPLAY ? planReplay(facts, limits, onPython) : planFast(facts, limits);
        } catch (Declined noLoop) {
            return new Plan(
                    "interpreter",
                    "no table fits, and a compiled loop does not because " + noLoop.reason(),
                    Effort.of(facts.program()).blockTrials(1 << 18),
                    () -> new Interpreter(facts.lowered(), limits));
        }
    }

    public Plan plan(Facts facts, Limits limits) {
        return plan(facts, limits, true);
    }

    /** Throws what bounds alone prove, at little cost. After this, kernels need only count the draws that vary. */
    public static void refuseSureFaults(Facts facts, Limits limits) {
        Graph.refuseSureFaults(facts, limits.maxDraws());
    }

    private static Plan planReplay(Facts facts, Limits limits, boolean onPython) {
        if (!onPython) {
            return CompiledKernel.plan(facts, limits, REPLAY, "a table is quicker only on python");
        }
        try {
            Plan table = ReplayTable.plan(facts, limits);
            return LateOverflow.isLikely(facts, limits)
                    ? CompiledKernel.plan(facts, limits, REPLAY, "a table would not see a long wait overflow")
                    : table;
        } catch (Declined noTable) {
            return CompiledKernel.plan(facts, limits, REPLAY, noTable.reason());
        }
    }

    private static Plan planFast(Facts facts, Limits limits) {
        try {
            BytePlanner table = new BytePlanner(facts, limits);
            LoopCost loop = table.nanosPerTrial() <= LoopCost.TRIAL ? null : new LoopCost(facts, FAST);
            return loop == null || table.nanosPerTrial() <= loop.nanosPerTrial(table.waitingDraws())
                    ? LateOverflow.guard(table.plan(), facts, limits)
                    : loopOrElse(loop, table, facts, limits);
        } catch (Declined noTable) {
            return CompiledKernel.plan(
                    facts, limits, FAST, noTable.isOverBudget() ? "its graph does not fit a table" : noTable.reason());
        }
    }

    private static Plan loopOrElse(LoopCost loop, BytePlanner table, Facts facts, Limits limits) {
        try {
            return CompiledKernel.plan(loop, limits, "a table would take too many lookups for each trial");
        } catch (Declined noLoop) {
            return LateOverflow.guard(table.plan(), facts, limits);
        }
    }
}
