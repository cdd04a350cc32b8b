package org.urnbench.internal.engine.interpreter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Stretch;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Variable;
import org.urnbench.internal.engine.Limits;

/**
 * Runs a {@link Stretch} on each of its cases. A case is a number whose digits are the inputs, the first highest, and then
 * the draws in the order that they are made.
 */
public final class StretchCases {
    /** Per case, an index into {@link #effects}. */
    public final int[] effectOf;

    /** Without repeats. */
    public final List<Effect> effects = new ArrayList<>();

    private final Stretch stretch;
    private final Evaluator values;
    private final Executor executor;
    private final Executor.Action body;

    /** Without repeats. */
    public final List<BadInput> faults = new ArrayList<>();

    /**
     * What one run leaves, in the order of the stretch's outputs. The balls of a hand rise.
     *
     * @param fault a place in {@link #faults} from 1, or else 0
     */
    public record Effect(List<Long> variables, List<List<Long>> hands, long spent, boolean exits, int fault) {}

    /** For a case that leaves the bounds of the program. */
    private static final class Impossible extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Impossible() {
            super(null, null, false, false);
        }
    }

    /** Answers each draw with the next digit of one case. */
    private static final class CaseDigits implements RandomGenerator {
        /** How many cases in a row share the digits that were read so far, and which of them this is. */
        long alike;

        long rest;

        @Override
        public int nextInt(int bound) {
            if (bound < 1 || alike % bound != 0) {
                throw new Impossible();
            }
            alike /= bound;
            long digit = rest / alike;
            rest %= alike;
            return (int) digit;
        }

        @Override
        public long nextLong() {
            throw new Impossible();
        }
    }

    public StretchCases(Program program, Stretch stretch) {
        this.stretch = stretch;
        values = new Evaluator(program, Stretch.FIRST_HOLDER + stretch.inputs().size());
        executor = new Executor(values, Stretch.MOST_STEPS, null);
        body = executor.visit(stretch.body());
        stretch.hands().forEach(output -> values.hands[output.cell().index()].willBeListed(false));
        Arrays.stream(values.hands).forEach(HandState::prepare);

        effectOf = new int[(int) stretch.cases()];
        Map<Effect, Integer> indexes = new HashMap<>();
        CaseDigits digits = new CaseDigits();
        for (int first = 0; first < effectOf.length; first += (int) digits.alike) {
            digits.alike = effectOf.length;
            digits.rest = first;
            try {
                Effect effect = run(digits);
                if (indexes.putIfAbsent(effect, effects.size()) == null) {
                    effects.add(effect);
                }
                Arrays.fill(effectOf, first, first + (int) digits.alike, indexes.getOrDefault(effect, 0));
            } catch (Impossible inputs) {
                // They never come together, so any effect will do.
            }
        }
    }

    private Effect run(CaseDigits digits) {
        Arrays.fill(values.variables, 0);
        for (HandState hand : values.hands) {
            hand.restart();
        }
        for (Stretch.Input input : stretch.inputs()) {
            values.variables[input.holder().index()] = input.span().low() + digits.nextInt((int) input.choices());
        }
        executor.spent = 0;
        boolean exits = false;
        int fault = 0;
        try {
            exits = body.run(digits) != null;
        } catch (BadInput raised) {
            fault = placeOf(raised);
        }
        List<Long> variables = new ArrayList<>();
        for (Stretch.Output<Variable> output : stretch.variables()) {
            variables.add(values.variables[output.cell().index()]);
        }
        List<List<Long>> hands = new ArrayList<>();
        for (Stretch.Output<Hand> output : stretch.hands()) {
            List<Long> balls = new ArrayList<>();
            values.hands[output.cell().index()].forEach(
                    (ball, copies) -> balls.addAll(Collections.nCopies((int) copies, ball)));
            Collections.sort(balls);
            hands.add(balls);
        }
        return new Effect(variables, hands, executor.spent, exits, fault);
    }

    private int placeOf(BadInput fault) {
        if (!stretch.mayFault() || Limits.isTooManyDraws(fault)) {
            throw new Impossible();
        }
        int place = faults.stream().map(BadInput::getMessage).toList().indexOf(fault.getMessage());
        if (place < 0) {
            faults.add(fault);
        }
        return place < 0 ? faults.size() : place + 1;
    }
}
