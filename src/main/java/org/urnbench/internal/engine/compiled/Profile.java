package org.urnbench.internal.engine.compiled;

import java.util.IdentityHashMap;
import java.util.SplittableRandom;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.engine.interpreter.TrialListener;
import org.urnbench.internal.tally.Histogram;

/** How often each statement starts in a trial. Where that varies, a short pilot run on a fixed seed measures it. */
final class Profile implements TrialListener {
    static final int PILOT_TRIALS = 256;
    static final long PILOT_DRAWS = 1 << 12;

    private final IdentityHashMap<Statement, Double> starts = new IdentityHashMap<>();
    private final IdentityHashMap<Statement, Double> balls = new IdentityHashMap<>();
    private int trials;

    /** Whether not even one trial of the pilot ended. The figures are then those of its first {@link #PILOT_DRAWS}. */
    private boolean isCut;

    Profile(Program program) {
        if (Nodes.statements(program.body()).stream().allMatch(Profile::isSteady)) {
            count(program.body(), 1);
            return;
        }
        Interpreter interpreter = new Interpreter(program, new Limits(PILOT_DRAWS, Histogram.COARSE), this);
        SplittableRandom random = new SplittableRandom(0);
        try {
            for (long draws = 0; trials < PILOT_TRIALS && draws < PILOT_DRAWS; trials++) {
                draws += interpreter.runBody(random);
            }
        } catch (BadInput tooLongOrFaulty) {
            // The real run reports a fault.
            isCut = trials == 0 && Limits.isTooManyDraws(tooLongOrFaulty);
        }
    }

    private static boolean isSteady(Statement statement) {
        return statement instanceof Statement.Loop loop
                ? loop.times() instanceof Expression.Constant
                : statement instanceof Statement.Draw draw
                        ? draw.count() instanceof Expression.Constant
                        : !(statement instanceof Statement.If);
    }

    private void count(Statement statement, double times) {
        starts.put(statement, times);
        if (statement instanceof Statement.Draw draw && draw.count() instanceof Expression.Constant count) {
            balls.put(draw, times * (double) count.value());
        }
        double rounds = statement instanceof Statement.Loop loop && loop.times() instanceof Expression.Constant count
                ? (double) Math.max(0, count.value())
                : 1;
        statement.children().forEach(child -> count(child, times * rounds));
    }

    @Override
    public void starts(Statement statement) {
        starts.merge(statement, 1.0, Double::sum);
    }

    @Override
    public void drew(Statement.Draw draw, Hand source, long ball) {
        balls.merge(draw, 1.0, Double::sum);
    }

    /** 0 for an empty block. */
    double of(Statement statement) {
        return statement instanceof Statement.Block block && !block.children().isEmpty()
                ? of(block.children().get(0))
                : starts.getOrDefault(statement, 0.0) / Math.max(1, trials);
    }

    double ballsOf(Statement draw) {
        return balls.getOrDefault(draw, 0.0) / Math.max(1, trials);
    }

    /** What to multiply the figures by, for trials that are known to make so many draws. */
    double scale(double draws) {
        return isCut ? Math.max(1, draws / PILOT_DRAWS) : 1;
    }
}
