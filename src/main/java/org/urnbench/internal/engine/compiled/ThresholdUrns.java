package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.model.Source;

/**
 * Urns of any size with few kinds, as running totals: the balls of the first kind, of the first two, and so on up to
 * the size. A ball's kind is the number of totals that its index has reached, found without a branch.
 */
final class ThresholdUrns implements Urns {
    private final Code code;
    private final Alphabet alphabet;
    private final long[] initial;
    private final int kinds;

    /** For one urn a variable per total; for several, one array. */
    private final List<String> variables = new ArrayList<>();

    private final boolean alone;

    ThresholdUrns(Code code, Alphabet alphabet, List<Source> sources) {
        this.code = code;
        this.alphabet = alphabet;
        kinds = alphabet.size();
        alone = sources.size() == 1;
        initial = new long[sources.size() * kinds];
        for (int member = 0; member < sources.size(); member++) {
            long[] counts = alphabet.counts(sources.get(member));
            long total = 0;
            for (int kind = 0; kind < kinds; kind++) {
                total += counts[kind];
                initial[member * kinds + kind] = total;
            }
        }
        for (int kind = 0; alone && kind < kinds; kind++) {
            variables.add(code.variable("long"));
        }
        if (!alone) {
            variables.add(code.field("long[]", "new long[" + initial.length + "]"));
        }
    }

    private String total(String which, int kind) {
        return alone ? variables.get(kind) : variables.get(0) + "[" + which + " * " + kinds + " + " + kind + "]";
    }

    @Override
    public void refill() {
        for (int i = 0; i < initial.length; i++) {
            code.line(total(Integer.toString(i / kinds), i % kinds) + " = " + Code.literal(initial[i]) + ";");
        }
    }

    @Override
    public String size(String which) {
        return total(which, kinds - 1);
    }

    @Override
    public Ball take(String which, String index, String removes) {
        List<String> below = new ArrayList<>();
        StringBuilder kindOfBall = new StringBuilder(Code.literal(kinds - 1));
        for (int kind = 0; kind < kinds - 1; kind++) {
            below.add(code.let("long", "(" + index + " - " + total(which, kind) + ") >> 63"));
            kindOfBall.append(" + ").append(below.get(kind));
        }
        if (!removes.equals("false")) {
            code.line("if (" + removes + ") {");
            for (int kind = 0; kind < kinds - 1; kind++) {
                code.line(total(which, kind) + " += " + below.get(kind) + ";");
            }
            code.line(size(which) + " -= 1L; }");
        }
        return alphabet.ball(code.let("long", kindOfBall.toString()));
    }

    @Override
    public void put(String which, Ball ball, long copies) {
        for (int kind = 0; kind < kinds; kind++) {
            int last = kind;
            String added = ball.map(label -> alphabet.codeOf(label) <= last ? copies : 0, code);
            code.line(total(which, kind) + " += " + added + ";");
        }
    }
}
