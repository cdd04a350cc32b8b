package org.urnbench.internal.exact;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.analysis.Work;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.graph.Goal;
import org.urnbench.internal.graph.Graph;

/** Finds the probability or the mean of one question: as a fraction where the budget allows, and else between bounds. */
final class MeanSolver {
    /** A graph this small is done before a better one could be. */
    private static final long TINY_GRAPH = 8_000;

    /** Once there are close bounds, a fraction is worth a graph of this part of the budget. */
    private static final int PART_FOR_A_FRACTION = 16;

    private static final int DIGITS_FOR_A_VARIANCE = 15;

    private static final int[] NONE = {};

    private final Graphs graphs;
    private final Facts facts;
    private final Question question;

    /** For floating point, so that a graph which took the whole budget is not wasted. */
    private final Work reserve;

    MeanSolver(Graphs graphs, Question question, Work reserve) {
        this.graphs = graphs;
        this.question = question;
        this.reserve = reserve;
        facts = graphs.facts();
    }

    /** Throws {@link Declined} when it finds nothing. */
    Bracket mean(Work work) {
        List<Monomial> terms = Monomial.expand(question.value(), facts);
        if (terms.size() > 1 || terms.get(0).factors().size() > 1 || !hasFixedDivisor(question)) {
            return meanOf(terms, 1, work, work);
        }
        ScoreFunction function = new ScoreFunction(question, facts);
        if (function.isIdentity() || !function.addsUp(facts)) {
            return meanOf(terms, 1, work, work);
        }
        Bracket found = unlessDeclined(terms, TINY_GRAPH, work.part(work.left() / PART_FOR_A_FRACTION));
        if (found == null || !found.isExact()) {
            found = both(found, byScore(function, work));
        }
        if (found == null) {
            return meanOf(terms, 1, work, work);
        }
        // The question's own graph may yet give a fraction, or closer bounds.
        long units = work.left() / (found.agreesTo(Horizons.DIGITS, false) ? PART_FOR_A_FRACTION : 1);
        return found.isExact() ? found : requireNonNull(both(found, unlessDeclined(terms, units, work)));
    }

    private @Nullable Bracket byScore(ScoreFunction function, Work work) {
        DistributionSolver solver = new DistributionSolver(graphs, question, function);
        Bracket found = solver.meanByScore(false, work);
        ScoreGraph endless = solver.endlessScores();
        if (found == null && endless != null) {
            // Through a loop the arrays give only bounds, so a small graph of the whole question comes first.
            Monomial whole = new Monomial(1, List.of(question.value()));
            Graph unrolled = unrolled(endless, function, work.part(work.left() / 4));
            found = unrolled != null
                    ? overDivisor(new Product(whole, 1).meanInAll(unrolled, work), work)
                    : unlessDeclined(List.of(whole), work.left() / PART_FOR_A_FRACTION, work);
            if (found != null && found.agreesTo(Horizons.DIGITS, false)) {
                return found;
            }
            return both(found, overDivisor(solver.meanByScore(true, work.part(work.left() / 2)), work));
        }
        return overDivisor(found, work);
    }

    private static @Nullable Graph unrolled(ScoreGraph scores, ScoreFunction function, Work work) {
        try {
            return Unrolled.of(scores, function, work);
        } catch (Declined mayFault) {
            return null;
        }
    }

    private @Nullable Bracket overDivisor(@Nullable Bracket mean, Work work) {
        return mean == null ? null : mean.over(Bracket.of(fixedDivisor(question), 1), work);
    }

    private static @Nullable Bracket both(@Nullable Bracket a, @Nullable Bracket b) {
        return a == null ? b : b == null ? a : a.intersection(b);
    }

    private @Nullable Bracket unlessDeclined(List<Monomial> terms, long unitsForGraphs, Work work) {
        try {
            return meanOf(terms, 1, work.part(unitsForGraphs), work);
        } catch (Declined tooLarge) {
            return null;
        }
    }

    /** Throws {@link Declined} when it finds nothing. The mean is worked out again if what is known has too few digits. */
    Bracket variance(Bracket knownMean, Work work) {
        List<Monomial> terms = Monomial.expand(question.value(), facts);
        List<Monomial> squared = Monomial.product(terms, terms);
        if (!Monomial.fit(squared)) {
            throw Declined.unsupported("it multiplies too many waits");
        }
        Bracket mean = knownMean.agreesTo(DIGITS_FOR_A_VARIANCE, false) ? knownMean : meanOf(terms, 1, work, work);
        return meanOf(squared, 2, work, work).plus(mean.times(mean, work).negated(), work);
    }

    static boolean hasFixedDivisor(Question question) {
        return question.divisor() == null || question.divisor() instanceof Expression.Constant;
    }

    /** 1 where it varies. */
    static long fixedDivisor(Question question) {
        return question.divisor() instanceof Expression.Constant constant ? constant.value() : 1;
    }

    /** Of the sum of the terms, over a power of the divisor. */
    private Bracket meanOf(List<Monomial> terms, int power, Work forGraphs, Work work) {
        Bracket sum = Bracket.ZERO;
        for (int i = 0; i < terms.size(); i++) {
            Bracket term = meanOf(terms.get(i), power, forGraphs, work);
            sum = sum.plus(terms.get(i).sign() < 0 ? term.negated() : term, work);
        }
        for (int i = 0; i < power && question.divisor() != null; i++) {
            sum = sum.over(Bracket.of(fixedDivisor(question), 1), work);
        }
        return sum;
    }

    private Bracket meanOf(Monomial term, int power, Work forGraphs, Work work) {
        Product product = new Product(term, power);
        Horizons horizons = new Horizons(forGraphs);
        Bracket found = null;
        try {
            do {
                Graph graph = graphs.of(product.goals, horizons.work(), horizons.horizon());
                if (graph.isComplete()) {
                    return product.meanInAll(graph, work);
                }
                found = product.mean(graph, new FloatingPoint(reserve), reserve);
            } while (horizons.widen(found));
        } catch (Declined | OutOfMemoryError tooLarge) {
            if (found == null) {
                throw tooLarge;
            }
        }
        return found;
    }

    /** A term as the goals of a graph: one for each different factor, and one for a divisor that varies. */
    private final class Product {
        final List<Goal> goals = new ArrayList<>();
        private final Monomial term;
        private final int[] factors;
        private final int[] divisors;

        Product(Monomial term, int power) {
            this.term = term;
            factors = new int[term.factors().size()];
            for (int i = 0; i < factors.length; i++) {
                Expression factor = term.factors().get(i);
                while (factors[i] < goals.size()
                        && !Nodes.isSame(goals.get(factors[i]).value(), factor)) {
                    factors[i]++;
                }
                if (factors[i] == goals.size()) {
                    goals.add(new Goal(question.given(), factor, true));
                }
            }
            divisors = hasFixedDivisor(question) ? NONE : new int[power];
            if (divisors.length > 0) {
                Arrays.fill(divisors, goals.size());
                goals.add(new Goal(question.given(), requireNonNull(question.divisor()), false));
            }
        }

        Bracket meanInAll(Graph graph, Work work) {
            if (!graph.canAccept(0)) {
                throw question.impossibleGiven();
            }
            try {
                return mean(graph, new Fractions(work), work).reduced(work);
            } catch (Declined | OutOfMemoryError fractionsTooLong) {
                return mean(graph, new FloatingPoint(reserve), reserve);
            }
        }

        <N> Bracket mean(Graph graph, NumberSystem<N> numbers, Work work) {
            // The check that raises this fault need not be in the graph. The search for faults comes to it later.
            if (divisors.length > 0
                    && graph.outcomes().stream()
                            .anyMatch(values -> values.get(divisors[0]).orElse(1) <= 0)) {
                throw Declined.unsupported("some trials divide by zero");
            }
            Moments<N> moments = new Moments<>(graph, factors, divisors.length > 0, numbers);
            Bracket sum = numbers.bracket(moments.product(divisors));
            if (graph.isComplete()) {
                return question.given() == null ? sum : sum.over(numbers.bracket(moments.accepted()), work);
            }
            return Truncation.mean(
                    sum, numbers.bracket(moments.accepted()), numbers.bracket(moments.unexplored()), values(), work);
        }

        /** In any trial. */
        private Bracket values() {
            Bracket values = Bracket.ONE;
            for (Expression factor : term.factors()) {
                values = values.times(Bracket.of(facts.bounds(Span.ENDLESS).of(factor)), reserve);
            }
            return divisors.length == 0 ? values : values.union(Bracket.ZERO);
        }
    }
}
