package org.urnbench.internal.engine.table;

import java.util.SplittableRandom;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Keys;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.engine.interpreter.DerivedAnswers;
import org.urnbench.internal.graph.Walk;

/** Weighs and builds the table of a {@link ByteAutomaton}. A pilot on a fixed seed measures what a trial takes. */
public final class BytePlanner {
    private static final long GRAPH_WORK = 2_000_000;
    private static final long BLOCK_WORDS = 1 << 20;
    private static final int PILOT_TRIALS = 64;
    private static final int PILOT_WORDS = 1 << 16;

    /** The most bits in a symbol. Only plain counts go beyond a byte, since events grow many. */
    static final int WIDEST = 10;

    /** These use up nearly all of an int. The first fits any {@link BitTrees}. */
    private static final int[] WIDTHS = {4, 5, 6, 8, WIDEST};

    private static final int MOST_ENTRIES = 1 << 20;

    // Rough nanoseconds for a lookup, for what it adds where its table outgrows the cache, and for the tally.
    private static final double LOOKUP = 0.55;
    private static final double PER_MEGABYTE = 0.5;
    private static final double LISTING = 0.3;
    private static final double SCORE_PER_LOOKUP = 0.1;
    private static final double OUTCOME = 0.8;
    private static final double SCORE_PER_TRIAL = 1.2;

    private final Keys keys;
    private final TableGraph chart;
    private final BitTrees trees;
    private long pilotTrials;
    private long pilotWords;
    private long pilotDraws;

    /** Throws {@link Declined} when the model does not fit. */
    public BytePlanner(Facts facts, Limits limits) {
        keys = TableGraph.keysOf(facts, Walk.BALL_BY_BALL, limits, GRAPH_WORK);
        chart = new TableGraph(keys.counted(), Walk.BALL_BY_BALL, limits, GRAPH_WORK);

        trees = new BitTrees(chart);
        runPilot();
    }

    private void runPilot() {
        SplittableRandom pilot = new SplittableRandom(0);
        int[] ends = chart.events.endsOfAll();
        int state = chart.start();
        for (; pilotTrials < PILOT_TRIALS && pilotWords < PILOT_WORDS; pilotWords++) {
            long word = pilot.nextLong();
            for (int bit = 0; bit < Long.SIZE; bit++) {
                int cell = 2 * state + (int) (word >>> bit & 1);
                state = trees.automaton.next[cell];
                pilotTrials += ends[trees.automaton.event[cell]];
                pilotDraws += trees.draws[cell];
            }
        }
    }

    /** The draws and throws of a trial's waits, on average. */
    public double waitingDraws() {
        return chart.graph.entry().draws() + (double) pilotDraws / Math.max(1, pilotTrials);
    }

    /** A guess at the time of a trial, only good for choosing a kernel. */
    public double nanosPerTrial() {
        double bits = (double) pilotWords * Long.SIZE / Math.max(1, pilotTrials);
        double tally = chart.isYesOrNo() ? 0 : OUTCOME + SCORE_PER_TRIAL * chart.scored.cardinality();
        return bits * nanosPerBit(trees, chart, width(trees, chart)) + tally;
    }

    private static double nanosPerBit(BitTrees trees, TableGraph chart, int width) {
        double megabytes = (double) (((long) trees.automaton.states * Integer.BYTES) << width) / 1e6;
        double reading = chart.isYesOrNo() ? 0 : LISTING + SCORE_PER_LOOKUP * chart.scored.cardinality();
        return (LOOKUP + PER_MEGABYTE * megabytes + reading) / width;
    }

    /** Throws {@link Declined} when the table does not fit after all. */
    public Plan plan() {
        Table table = tabulate(trees, chart);
        String reason = "its graph has " + chart.graph.nodes().size() + " choices, which fit a table of "
                + trees.automaton.states + " states";
        long blockTrials = BLOCK_WORDS * pilotTrials / pilotWords;
        Plan counting = new Plan(
                "byte automaton",
                reason,
                Math.max(1, Long.highestOneBit(blockTrials)),
                () -> new ByteAutomaton(chart, trees, table));
        return DerivedAnswers.around(counting, keys, chart.limits);
    }

    private static int width(BitTrees trees, TableGraph chart) {
        int best = WIDTHS[0];
        for (int width : WIDTHS) {
            if (trees.automaton.states <= MOST_ENTRIES >> width
                    && (width <= Byte.SIZE || chart.isYesOrNo())
                    && nanosPerBit(trees, chart, width) <= nanosPerBit(trees, chart, best)) {
                best = width;
            }
        }
        return best;
    }

    static Table tabulate(BitTrees trees, TableGraph chart) {
        return new Table(widened(trees.automaton, width(trees, chart), chart.events), chart);
    }

    private static Automaton widened(Automaton oneBit, int width, Events events) {
        if (width == 1) {
            return oneBit;
        }
        Automaton first = widened(oneBit, width % 2 == 0 ? width / 2 : width - 1, events);
        return first.then(width % 2 == 0 ? first : oneBit, events);
    }
}
