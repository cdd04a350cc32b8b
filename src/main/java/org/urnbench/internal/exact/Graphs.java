package org.urnbench.internal.exact;

import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.urnbench.internal.Place;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.analysis.Work;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.graph.Goal;
import org.urnbench.internal.graph.Graph;
import org.urnbench.internal.graph.Walk;

/** Builds a program's graphs, and keeps track of what they have shown to be free of faults. */
final class Graphs {
    private record Built(List<Goal> goals, int horizon, Graph graph, long cost) {
        @SuppressWarnings("ReferenceEquality")
        boolean serves(List<Goal> wanted, int wantedHorizon) {
            boolean serves = horizon == wantedHorizon && goals.size() == wanted.size();
            for (int i = 0; serves && i < goals.size(); i++) {
                Goal goal = goals.get(i);
                serves = goal.given() == wanted.get(i).given()
                        && goal.scored() == wanted.get(i).scored()
                        && Nodes.isSame(goal.value(), wanted.get(i).value());
            }
            return serves;
        }
    }

    private final Facts facts;

    /** The strands that no graph has yet shown to end without a fault. */
    private final BitSet unproven;

    /** Questions in a row often share a score, as a mean does with its distribution. */
    private SoftReference<Built> latest = new SoftReference<>(null);

    private boolean anyCut;
    private int wholeGraphs;

    Graphs(Facts facts) {
        this.facts = facts;
        unproven = Graph.allStrands(facts);
    }

    Facts facts() {
        return facts;
    }

    Graph of(List<Goal> goals, Work work, int horizon) {
        Built built = latest.get();
        if (built == null || !built.serves(goals, horizon)) {
            built = null;
            forget();
            long before = work.left();
            Graph fresh = Graph.of(facts, goals, Walk.KIND_BY_KIND, new BitSet(), work, horizon);
            built = new Built(goals, horizon, fresh, before - work.left());
            latest = new SoftReference<>(built);
        } else {
            // What is solved must not depend on whether the heap had room to keep it.
            work.spend(built.cost);
        }
        Graph graph = built.graph;
        anyCut |= !graph.isComplete();
        if (graph.isComplete()) {
            wholeGraphs++;
            unproven.and(graph.cutShort());
        }
        return graph;
    }

    /** Lets go of the latest graph. */
    void forget() {
        latest.clear();
    }

    /** How many of those built were not cut. */
    int wholeGraphs() {
        return wholeGraphs;
    }

    /** A question's graph leaves out the strands that it does not need, but a fault in them is the model's all the same. */
    void searchTheRestForFaults(Work all) {
        // Endless states would take any budget.
        Work work = anyCut ? all.part(all.left() / 8) : all;
        int strands = unproven.cardinality();
        long units = work.left() / 2;
        if (strands > 0 && search(unproven, work.part(units))) {
            unproven.clear();
        }
        // One strand with too many states must not shield the others.
        for (int strand = unproven.nextSetBit(0);
                strand >= 0 && strands > 1;
                strand = unproven.nextSetBit(strand + 1)) {
            BitSet alone = new BitSet();
            alone.set(strand);
            unproven.set(strand, !search(alone, work.part(units / strands)));
        }
    }

    /** Returns whether the search was complete. */
    private boolean search(BitSet strands, Work work) {
        forget();
        try {
            Graph.of(facts, List.of(), Walk.KIND_BY_KIND, strands, work, Graph.NO_HORIZON);
            return true;
        } catch (Declined | OutOfMemoryError tooLarge) {
            // A run reports a fault when it meets one.
            return false;
        }
    }

    boolean provedAll() {
        return unproven.isEmpty();
    }

    /** A script's plain statements are no sections, so the first place where one of them may fault stands for them all. */
    List<Section> unprovenSections() {
        List<Section> sections = new ArrayList<>();
        Place plain = null;
        for (int index = unproven.nextSetBit(0); index >= 0; index = unproven.nextSetBit(index + 1)) {
            Statement strand = facts.program().body().children().get(index);
            if (strand instanceof Statement.Block block && block.section() != null) {
                sections.add(block.section());
            } else if (plain == null) {
                plain = PossibleFaults.first(strand, facts.bounds(Span.ENDLESS));
            }
        }
        return sections.isEmpty() && plain != null
                ? List.of(new Section("", "the code around this place", plain))
                : sections;
    }
}
