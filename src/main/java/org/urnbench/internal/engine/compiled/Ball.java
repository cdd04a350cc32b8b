package org.urnbench.internal.engine.compiled;

import java.util.Set;
import java.util.function.IntToLongFunction;

/** A drawn ball in generated code: a variable with a small number that stands for its label. */
interface Ball extends Balls {
    /** The same kind of ball, held in another variable. */
    Ball in(String otherVariable);

    String variable();

    /** The variable indexes a list of labels. */
    final class Listed implements Ball {
        private final String variable;
        private final int[] labels;

        Listed(String variable, int[] labels) {
            this.variable = variable;
            this.labels = labels;
        }

        @Override
        public String map(IntToLongFunction ofLabel, Code code) {
            long[] cells = new long[Math.max(1, labels.length)];
            boolean straight = true;
            for (int i = 0; i < labels.length; i++) {
                cells[i] = ofLabel.applyAsLong(labels[i]);
                straight &= i < 2 || cells[i] - cells[i - 1] == cells[1] - cells[0];
            }
            return straight
                    ? line(variable, cells.length < 2 ? 0 : cells[1] - cells[0], cells[0])
                    : code.lookUp(cells, variable);
        }

        @Override
        public Ball in(String otherVariable) {
            return new Listed(otherVariable, labels);
        }

        @Override
        public String variable() {
            return variable;
        }
    }

    /** The variable is the label itself, of a die too large to list. Functions run straight but for the named labels. */
    record Numbered(String variable, Set<Integer> named) implements Ball {
        @Override
        public String map(IntToLongFunction ofLabel, Code code) {
            int plain = 0;
            while (named.contains(plain) || named.contains(plain + 1)) {
                plain++;
            }
            long slope = ofLabel.applyAsLong(plain + 1) - ofLabel.applyAsLong(plain);
            long start = ofLabel.applyAsLong(plain) - slope * plain;
            String sum = line(variable, slope, start);
            for (int label : named) {
                long extra = ofLabel.applyAsLong(label) - (start + slope * label);
                if (extra != 0) {
                    sum = code.let(
                            "long", sum + " + (" + variable + " == " + label + " ? " + Code.literal(extra) + " : 0L)");
                }
            }
            return sum;
        }

        @Override
        public Ball in(String otherVariable) {
            return new Numbered(otherVariable, named);
        }
    }

    private static String line(String variable, long slope, long start) {
        if (slope == 0) {
            return Code.literal(start);
        }
        String scaled = slope == 1 ? "(long) " + variable : variable + " * " + Code.literal(slope);
        return "(" + scaled + (start == 0 ? "" : " + " + Code.literal(start)) + ")";
    }
}
