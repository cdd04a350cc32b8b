package org.urnbench.internal.engine;

import java.util.SplittableRandom;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.engine.plain.Interpreter;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Step;
import org.urnbench.internal.tally.Histogram;

/** About how many draws a trial takes. It follows from the model alone, and sets the size of a block. */
public record Effort(long drawsPerTrial) {
    private static final int PILOT_TRIALS = 32;
    private static final long PILOT_DRAWS = 1 << 15;

    /** Counts a model without {@code until}; measures any other by a short pilot run on a fixed seed. */
    public static Effort of(Model model) {
        long fixed = 1;
        long widestThrow = 1;

        for (Step step : model.steps()) {
            long width = step.pick() == Step.Pick.ROLL ? step.sources().size() : 1;
            if (step.until() == null) {
                fixed = Span.add(fixed, Span.multiply(step.draws(), width));
            } else {

                widestThrow = Math.max(widestThrow, width);
            }
        }
        return new Effort(waits(model) ? Math.max(fixed, pilot(model) * widestThrow) : fixed);
    }

    private static long pilot(Model model) {
        Interpreter interpreter = new Interpreter(model, new Limits(PILOT_DRAWS, Histogram.COARSE));
        SplittableRandom random = new SplittableRandom(0);
        long draws = 0;
        int trials = 0;
        try {
            while (trials < PILOT_TRIALS && draws < PILOT_DRAWS) {
                draws += interpreter.runSteps(random);
                trials++;
            }
        } catch (BadInput tooLongOrFaulty) {
            // The real run reports a fault; here it only means that trials may be long.
            draws += PILOT_DRAWS;
        }
        return 1 + draws / Math.max(1, trials);
    }

    /** The power of two that makes about this many draws. */
    public long blockTrials(long drawsPerBlock) {
        return Math.max(1, Long.highestOneBit(drawsPerBlock / drawsPerTrial));
    }

    /** Refuses a model of which every trial passes the limit, so that kernels need only count the waits. */
    static void checkFewestDraws(Model model, Limits limits) {
        long draws = 0;
        for (Step step : model.steps()) {
            draws = Span.add(draws, step.until() == null ? step.draws() : Math.min(1, step.draws()));
            if (draws > limits.maxDraws()) {
                throw Faults.tooManyDraws(step, limits.maxDraws());
            }
        }
    }

    public static boolean waits(Model model) {
        for (Step step : model.steps()) {
            if (step.until() != null) {
                return true;
            }
        }
        return false;
    }

    /** The draws and throws of the steps without until, which are the same in every trial. */
    public static long fixedDraws(Model model) {
        long draws = 0;
        for (Step step : model.steps()) {
            draws = Span.add(draws, step.until() == null ? step.draws() : 0);
        }
        return draws;
    }
}
