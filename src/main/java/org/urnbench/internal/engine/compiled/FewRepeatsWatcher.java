package org.urnbench.internal.engine.compiled;

import java.util.List;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Model;

/**
 * {@code most}, where values past 32 cannot occur or need not be told apart. A label's count is that many 1 bits, so the
 * largest is the number of bits in the union of them all, which takes no comparisons.
 */
final class FewRepeatsWatcher implements Watcher {
    private static final int HIGHEST = Integer.SIZE;

    /** Wiping more cells than this for each trial would cost more than it saves. */
    private static final int MOST_LABELS = 1 << 9;

    private final Code code;
    private final int labels;
    private final String cells;
    private final String zeros;
    private final String union;

    FewRepeatsWatcher(Code code, int labels) {
        this.code = code;
        this.labels = labels;
        cells = code.field("int[]", "new int[" + labels + "]");
        zeros = code.table(new int[labels]);
        union = code.variable("int");
    }

    static boolean suits(Model model, Span balls) {
        if (model.labels().size() > Math.min(MOST_LABELS, Span.multiply(balls.high(), 16))) {
            return false;
        }
        return balls.high() <= HIGHEST || model.expressions().stream().allMatch(FewRepeatsWatcher::onlyComparesMost);
    }

    private static boolean onlyComparesMost(Expr expr) {
        if (isMost(expr)) {
            return false;
        }
        List<Expr> operands = expr.operands();
        boolean comparison = expr instanceof Expr.Comparison || expr instanceof Expr.Within;
        return (comparison
                        && operands.stream()
                                        .filter(operand -> !isSmall(operand))
                                        .count()
                                == 1
                        && operands.stream().anyMatch(FewRepeatsWatcher::isMost))
                || operands.stream().allMatch(FewRepeatsWatcher::onlyComparesMost);
    }

    private static boolean isMost(Expr expr) {
        return expr instanceof Expr.Term term && term.measure() == Expr.Measure.MOST;
    }

    private static boolean isSmall(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() < HIGHEST;
    }

    String value() {
        return "(long) Integer.bitCount(" + union + ")";
    }

    @Override
    public void clear() {
        code.line("System.arraycopy(" + zeros + ", 0, " + cells + ", 0, " + labels + "); " + union + " = 0;");
    }

    @Override
    public void see(Ball ball) {
        String cell = cells + "[" + code.let("int", "(int) " + ball.map(id -> id, code)) + "]";
        code.line(union + " |= " + cell + " = 2 * " + cell + " + 1;");
    }
}
