package org.urnbench.internal.engine.compiled;

import java.util.IdentityHashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.engine.interpreter.TrialListener;
import org.urnbench.internal.tally.Histogram;

/** The commonest value of each expression, in a pilot run on a fixed seed. The processor predicts a branch on it. */
final class UsualValues implements TrialListener {
    private static final int MOST_VALUES = 1 << 15;
    private static final int FEWEST_VALUES = 32;

    /** The share is 0 where too little was seen. */
    record Usual(long value, double share) {}

    private final Program program;
    private final IdentityHashMap<Expression, Map<Long, Integer>> counts = new IdentityHashMap<>();
    private boolean hasRun;
    private int heard;

    UsualValues(Program program) {
        this.program = program;
    }

    Usual of(Expression expression) {
        if (!hasRun) {
            hasRun = true;
            runPilot();
        }
        Map<Long, Integer> seen = counts.getOrDefault(expression, Map.of());
        int total = seen.values().stream().reduce(0, Integer::sum);
        return seen.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .filter(commonest -> total >= FEWEST_VALUES)
                .map(commonest -> new Usual(commonest.getKey(), (double) commonest.getValue() / total))
                .orElse(new Usual(0, 0));
    }

    private void runPilot() {
        Interpreter interpreter = new Interpreter(program, new Limits(Profile.PILOT_DRAWS, Histogram.COARSE), this);
        SplittableRandom random = new SplittableRandom(0);
        try {
            for (int trial = 0; trial < Profile.PILOT_TRIALS && heard < MOST_VALUES; trial++) {
                interpreter.run(() -> random, 1);
            }
        } catch (BadInput tooLongOrFaulty) {
            // The real run reports a fault.
        }
    }

    @Override
    public void evaluated(Expression expression, long value) {
        if (heard < MOST_VALUES) {
            heard++;
            counts.computeIfAbsent(expression, unused -> new TreeMap<>()).merge(value, 1, Integer::sum);
        }
    }
}
