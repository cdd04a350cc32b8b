package org.urnbench.internal.exact;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Span;

/**
 * One term of an expression that is multiplied out. A product with an unbounded wait, such as {@code n * n}, has no
 * finite graph as one value, but its factors have, and the mean of a sum is the sum of the means.
 */
record Monomial(int sign, List<Expression> factors) {
    /** Arithmetic that is safe for waits this long may be rearranged. */
    static final long SHORT_WAIT = 1 << 12;

    private static final int MOST_FACTORS = 4;
    private static final int MOST_TERMS = 64;

    /** A product of two factors with fewer values each is as cheap to keep in the states. */
    private static final long FEWEST_VALUES = 64;

    /** What may overflow after a short wait stays whole, since the graph finds that fault only in the whole. */
    static List<Monomial> expand(Expression expression, Facts facts) {
        return multipliesWide(expression, facts)
                        && facts.bounds(SHORT_WAIT).of(expression).isSafe()
                ? opened(expression, facts)
                : List.of(new Monomial(1, List.of(expression)));
    }

    private static List<Monomial> opened(Expression expression, Facts facts) {
        List<Monomial> whole = List.of(new Monomial(1, List.of(expression)));
        if (!(expression instanceof Expression.Arithmetic arithmetic) || !multipliesWide(expression, facts)) {
            return whole;
        }
        List<Monomial> left = opened(arithmetic.left(), facts);
        List<Monomial> right = opened(arithmetic.right(), facts);
        boolean isProduct = arithmetic.operator() == Operator.TIMES;
        List<Monomial> terms = isProduct ? product(left, right) : new ArrayList<>(left);
        for (Monomial term : isProduct ? List.<Monomial>of() : right) {
            terms.add(arithmetic.operator() == Operator.PLUS ? term : new Monomial(-term.sign, term.factors));
        }
        return fit(terms) ? terms : whole;
    }

    static List<Monomial> product(List<Monomial> left, List<Monomial> right) {
        List<Monomial> terms = new ArrayList<>();
        for (Monomial b : right) {
            for (Monomial a : left) {
                List<Expression> all = new ArrayList<>(a.factors);
                all.addAll(b.factors);
                terms.add(new Monomial(a.sign * b.sign, all));
            }
        }
        return terms;
    }

    /** The work on a term grows threefold with each factor. */
    static boolean fit(List<Monomial> terms) {
        for (Monomial term : terms) {
            if (term.factors.size() > MOST_FACTORS) {
                return false;
            }
        }
        return terms.size() <= MOST_TERMS;
    }

    private static boolean multipliesWide(Expression expression, Facts facts) {
        if (!(expression instanceof Expression.Arithmetic arithmetic)
                || arithmetic.operator().linearity() == Operator.Linearity.NONE) {
            return false;
        }
        Expression left = arithmetic.left();
        Expression right = arithmetic.right();
        if (arithmetic.operator() != Operator.TIMES
                || left instanceof Expression.Constant
                || right instanceof Expression.Constant) {
            return multipliesWide(left, facts) || multipliesWide(right, facts);
        }
        Bounds bounds = facts.bounds(Span.ENDLESS);
        return !bounds.of(expression).isSafe() || (isWide(bounds.of(left)) && isWide(bounds.of(right)));
    }

    private static boolean isWide(Span values) {
        return Span.add(values.low(), FEWEST_VALUES) <= values.high();
    }
}
