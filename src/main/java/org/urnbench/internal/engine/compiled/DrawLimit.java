package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Stretch;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.compiled.source.Code;

/**
 * Writes the code that holds a trial to the limit on draws. Fixed amounts are added up here, and are charged only where
 * the code leaves a straight run. How far the limit was passed then tells which of them passed it.
 */
final class DrawLimit {
    private final Code code;
    private final List<Owed> owed = new ArrayList<>();

    /** The last statement that was charged and not checked. */
    private Statement.@Nullable Spend unchecked;

    /** The variable with what is left of the limit. */
    private String left = "";

    /** False where no trial can pass the limit. */
    private boolean counts;

    private record Owed(Statement.Spend spend, long amount) {}

    DrawLimit(Code code) {
        this.code = code;
    }

    void startTrial(String variable, boolean mayPass) {
        counts = mayPass;
        left = variable;
        unchecked = null;
    }

    /** With {@code mayWait}, an amount that is not fixed is checked only at the next {@link #check}. */
    void spend(Statement.Spend spend, String amount, boolean mayWait) {
        Long fixed = Code.valueOf(amount);
        if (fixed != null && fixed >= 0 && fixed <= Stretch.MOST_STEPS && !code.isMasked()) {
            owed.add(new Owed(spend, fixed));
            return;
        }
        settle();
        line("$ -= $ & $;", left, amount, Objects.requireNonNullElse(code.mask(), Code.ALL_BITS));
        unchecked = spend;
        if (!mayWait) {
            check();
        }
    }

    /** Charges what is owed, for a place where paths meet or another fault may come. */
    void settle() {
        charge();
        owed.clear();
    }

    /** The same on a way out. The code that goes on still owes it. */
    void charge() {
        List<Owed> all = List.copyOf(owed);
        if (!all.isEmpty()) {
            long total = all.stream().mapToLong(Owed::amount).sum();
            String raise = code.raise(
                    left, (maxDraws, over) -> passedBy(all, over).tooMany().passed(maxDraws));
            line("$ -= $; if ($ < 0L) $", left, total, left, raise);
        }
    }

    private static Statement.Spend passedBy(List<Owed> all, long left) {
        int first = all.size() - 1;
        for (long before = left; first > 0 && (before += all.get(first).amount) < 0; ) {
            first--;
        }
        return all.get(first).spend;
    }

    /** Settles, and also sees to the amounts that were left unchecked. */
    void check() {
        Statement.Spend last = unchecked;
        if (last != null && owed.isEmpty()) {
            line(
                    "if ($ < 0L) $",
                    left,
                    code.raise(left, (maxDraws, over) -> last.tooMany().passed(maxDraws)));
        }
        settle();
    }

    /** Its fault is numbered in any case, so that the length of other lines does not depend on the limit. */
    private void line(String template, Object... arguments) {
        if (counts) {
            code.uncountedLine(template, arguments);
        }
    }
}
