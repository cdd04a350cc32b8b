package org.urnbench.internal.engine.table;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Keys;
import org.urnbench.internal.analysis.Work;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.graph.Edge;
import org.urnbench.internal.graph.Goal;
import org.urnbench.internal.graph.Graph;
import org.urnbench.internal.graph.Merger;
import org.urnbench.internal.graph.Walk;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.Tally;

/** A model's merged graph, with what is needed to tally a walk through it. */
final class TableGraph {
    private static final long UNSCORED_WORK = 1 << 16;
    private static final long FEW_VALUES = 16;

    final Facts facts;
    final List<Question> questions;
    final Graph graph;
    final Events events;

    /** The questions whose values are scored along the edges. */
    final BitSet scored = new BitSet();

    /** What is left of the limit on draws after those that every trial makes. */
    final long drawsToWait;

    final Limits limits;

    /** Throws {@link Declined} when the graph is too large. */
    TableGraph(Facts facts, Walk walk, Limits limits, long workUnits) {
        this.facts = facts;
        this.limits = limits;
        questions = facts.program().questions();
        for (int i = 0; i < questions.size(); i++) {
            if (questions.get(i).divisor() != null) {
                throw Declined.unsupported("a table cannot tally fractions");
            }
            Span values = facts.bounds(Span.ENDLESS).of(questions.get(i).value());
            scored.set(i, facts.spending().varies() && values.minus(values).high() > FEW_VALUES);
        }
        graph = quickestGraph(walk, workUnits);
        for (int i = 0; i < questions.size(); i++) {
            if (!graph.canAccept(i)) {
                throw questions.get(i).impossibleGiven();
            }
        }
        if (graph.entry().ends()) {
            throw Declined.unsupported("no draw changes its answers");
        }
        events = new Events(questions.size(), !scored.isEmpty());
        drawsToWait = limits.maxDraws() - facts.spending().fixed();
    }

    /** A graph of the keys lacks the givens that follow from them, so the whole graph is asked whether each can hold. */
    static Keys keysOf(Facts facts, Walk walk, Limits limits, long workUnits) {
        Keys keys = Keys.ofMeans(facts);
        if (keys.answers().stream()
                .map(Keys.Answer::derived)
                .anyMatch(question -> question != null && question.given() != null)) {
            try {
                new TableGraph(facts, walk, limits, workUnits);
            } catch (Declined tooLarge) {
                // A run then tells of a given that no trial met.
            }
        }
        return keys;
    }

    /** Counting outcomes is quicker than adding up scores, so a wait with few possible values goes unscored. */
    private Graph quickestGraph(Walk walk, long workUnits) {
        if (!scored.isEmpty()) {
            try {
                Graph unscored = graph(new BitSet(), walk, UNSCORED_WORK);
                scored.clear();
                return unscored;
            } catch (Declined manyValues) {
                // Scores it is.
            }
        }
        return graph(scored, walk, workUnits);
    }

    private Graph graph(BitSet withScores, Walk walk, long workUnits) {
        List<Goal> goals = new ArrayList<>();
        for (Question question : questions) {
            goals.add(new Goal(question.given(), question.value(), withScores.get(goals.size())));
        }
        Graph whole = Graph.of(facts, goals, walk, Graph.allStrands(facts), new Work(workUnits), Graph.NO_HORIZON);
        try {
            return Merger.merge(whole, walk);
        } catch (ArithmeticException overflow) {
            throw Declined.unsupported("its scores do not fit a table");
        }
    }

    /** The node where a trial starts. */
    int start() {
        return graph.entry().target();
    }

    /** The node after an edge, which is the start again when it ends a trial. */
    int after(Edge edge) {
        return edge.ends() ? start() : edge.target();
    }

    int eventOf(Edge edge) {
        return events.of(edge, graph.entry());
    }

    /** Whether each trial has one of at most two outcomes, so that a table entry can carry plain counts. */
    boolean isYesOrNo() {
        return scored.isEmpty() && graph.outcomes().size() <= 2;
    }

    Tally newTally(long trials) {
        return new Tally(
                trials,
                IntStream.range(0, questions.size())
                        .mapToObj(i -> new QuestionTally(facts.bins(i, limits.bins())))
                        .toList());
    }

    BadInput tooManyDraws(int node) {
        return requireNonNull(graph.nodes().get(node).tooManyDraws()).passed(limits.maxDraws());
    }
}
