package org.urnbench.internal.engine.table;

import java.util.SplittableRandom;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.graph.Walk;
import org.urnbench.internal.graph.Work;
import org.urnbench.internal.model.Model;

/** Builds the table of a {@link ByteAutomaton}, and sizes its blocks. */
public final class BytePlanner {
    private static final long GRAPH_WORK = 2_000_000;
    private static final long BLOCK_WORDS = 1 << 19;
    private static final int PILOT_TRIALS = 16;
    private static final int PILOT_WORDS = 1 << 16;
    private static final int MOST_STATES_BY_BYTE = 1 << 12;

    private BytePlanner() {}

    /** Throws {@link Work.Exhausted} when the model does not fit. */
    public static Plan plan(Model model, Limits limits) {
        Chart chart = new Chart(model, Walk.BALL_BY_BALL, limits, GRAPH_WORK);
        if (chart.graph.entry().ends()) {
            throw new Work.Exhausted();
        }
        BitTrees trees = new BitTrees(chart);
        Table table = tabulate(trees, chart);
        String reason = "its graph has " + chart.graph.nodes().size() + " choices, which fit a table of "
                + trees.automaton.states + " states";
        return new Plan(
                "byte automaton", reason, blockTrials(trees, chart), () -> new ByteAutomaton(chart, trees, table));
    }

    /** Measures the bits that a trial takes on a fixed seed, so that the size follows from the model alone. */
    private static long blockTrials(BitTrees trees, Chart chart) {
        SplittableRandom pilot = new SplittableRandom(0);
        int[] ends = chart.events.endsOfAll();
        int state = chart.start();
        long trials = 0;
        long words = 0;
        for (; trials < PILOT_TRIALS && words < PILOT_WORDS; words++) {
            long word = pilot.nextLong();
            for (int bit = 0; bit < Long.SIZE; bit++) {
                int cell = 2 * state + (int) (word >>> bit & 1);
                state = trees.automaton.next[cell];
                trials += ends[trees.automaton.event[cell]];
            }
        }
        return Math.max(1, Long.highestOneBit(BLOCK_WORDS * trials / words / (1 + chart.scored.cardinality() / 2)));
    }

    static Table tabulate(BitTrees trees, Chart chart) {
        Automaton automaton = trees.automaton;
        int width = automaton.states <= MOST_STATES_BY_BYTE ? Byte.SIZE : Byte.SIZE / 2;
        while (automaton.symbols < 1 << width) {
            automaton = automaton.then(automaton, chart.events);
        }
        return new Table(automaton, chart);
    }
}
