package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.List;

/**
 * All the balls that a step drew from one urn, read afterwards from the change in its running totals. Counters then need
 * no work per ball. Like a {@link Handful}, it suits nothing else.
 */
final class Ledger {
    private final Code code;
    private final RunningTotals urn;
    private final String which;
    private final long growth;
    private final List<String> before = new ArrayList<>();

    /** Urns that keep how many balls they hold of the first kind, of the first two, and so on. */
    interface RunningTotals {
        Alphabet alphabet();

        /** A long expression for the balls of this kind and all earlier ones, plus any constant. */
        String runningTotal(String which, int kind);
    }

    /** Opens the books, on an urn that gains {@code growth} balls of the kind of each ball drawn, which is not 0. */
    Ledger(Code code, RunningTotals urn, String which, long growth) {
        this.code = code;
        this.urn = urn;
        this.which = which;
        this.growth = growth;
        for (int kind = 0; kind < urn.alphabet().size(); kind++) {
            before.add(code.let("long", urn.runningTotal(which, kind)));
        }
    }

    Balls close() {
        List<String> drawn = new ArrayList<>();
        for (int kind = 0; kind < before.size(); kind++) {
            String change = "(" + urn.runningTotal(which, kind) + " - " + before.get(kind) + ")";
            drawn.add(code.let("long", change + " / " + Code.literal(growth)));
        }
        return (ofLabel, unused) -> urn.alphabet().sum(drawn, ofLabel);
    }
}
