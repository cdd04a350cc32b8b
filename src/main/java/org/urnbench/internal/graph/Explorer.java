package org.urnbench.internal.graph;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Work;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.graph.code.FlatProgram;
import org.urnbench.internal.graph.code.Instruction;
import org.urnbench.internal.graph.code.LoopRange;
import org.urnbench.internal.graph.pool.Row;
import org.urnbench.internal.graph.residual.Known;
import org.urnbench.internal.graph.residual.Probe;

/** Finds every state that a trial can reach, breadth first, and the ways on from each with their whole-number weights. */
final class Explorer {
    /** Keeping a state costs memory, which the budget bounds too. */
    private static final int NEW_STATE_WORK = 48;

    /** A fault this far into a wait may never show in a run, so its message says why it is raised. */
    private static final int RARE_DEPTH = 24;

    /** A chance of 2^-this moves no mean of 64-bit values in its tenth digit. */
    private static final int NEGLIGIBLE_BITS = 110;

    private final FlatProgram program;
    private final Needs needs;
    private final int goals;
    private final long deepest;
    private final Machine machine;
    private final KindByKind kindByKind;
    private final Map<State, Integer> ids = new HashMap<>();
    private final List<State> states = new ArrayList<>();

    /** Per state, the rounds of uncounted loops on the way by which it was found. */
    private final List<Long> depths = new ArrayList<>();

    private final Map<List<OptionalLong>, Integer> outcomeIds = new HashMap<>();
    private final List<List<OptionalLong>> outcomes = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();
    private final long[] noScores;
    private int unexplored = Graph.COMPLETE;
    private long depth;

    /** Whether a loop without a count has gone round. Until then the graph has no cycle. */
    private boolean hasWaited;

    Explorer(Facts facts, List<Goal> goals, Walk walk, BitSet mustWalk, Work work, int horizon) {
        List<Expression> results = new ArrayList<>();
        for (Goal goal : goals) {
            results.add(goal.given() == null ? new Expression.Constant(1) : goal.given());
            results.add(goal.value());
        }
        program = new FlatProgram(facts, results, work);
        if (walk == Walk.EVERY_CALL) {
            refuseUnknownOrder();
        }
        needs = new Needs(program, walk, mustWalk);
        this.goals = goals.size();
        deepest = horizon == Graph.NO_HORIZON
                ? Long.MAX_VALUE
                : horizon * Math.max(48, Math.min(1024, 3 * program.scale()));
        machine = new Machine(needs, goals);
        kindByKind = new KindByKind(needs, goals);
        noScores = new long[goals.size()];
    }

    /** The pool knows how many balls of each kind a hand holds. That fixes its list only if it never gets one. */
    private void refuseUnknownOrder() {
        for (Instruction instruction : program.code) {
            boolean mixes = instruction.statement instanceof Statement.Draw draw
                    ? draw.growth() > 0
                    : !instruction.effects.altered.isEmpty();
            for (int cell : instruction.effects.receivers) {
                mixes |= cell < program.hands.size() && program.columns[cell] >= 0;
            }
            if (mixes || instruction.statement instanceof Statement.Chance) {
                throw Declined.unsupported(
                        mixes
                                ? "a table cannot follow a hand whose balls it must remember"
                                : "a table cannot take chance()");
            }
        }
        // Its rows are stretches of a list, which may hold several labels, or a part of one.
        if (program.probes.stream()
                .anyMatch(probe -> probe.source == Probe.Source.POOL
                        && probe.aggregate != null
                        && probe.aggregate.statistic().needs() == Statistic.Needs.MULTIPLICITIES)) {
            throw Declined.unsupported("a table cannot count the sets in an urn");
        }
    }

    Graph explore() {
        move(BigInteger.ONE);
        Edge entry = edges.get(0);
        Turns turns = new Turns(program, needs.walk);
        List<Graph.Node> nodes = new ArrayList<>();
        for (int id = 0; id < states.size(); id++) {
            State state = states.get(id);
            Cursor cursor = turns.next(state);
            depth = depths.get(id);
            edges.clear();
            try {
                listMoves(state, cursor);
            } catch (BadInput fault) {
                throw depth < RARE_DEPTH || !String.valueOf(fault.getMessage()).contains("overflow")
                        ? fault
                        : fault.followedBy("; it takes a wait of about " + depth
                                + " rounds, which may be rare but can happen, so cap that wait");
            }
            nodes.add(new Graph.Node(
                    needs.tooManyDraws(cursor.at()),
                    needs.walk == Walk.EVERY_CALL ? List.copyOf(edges) : Edge.merged(edges)));
        }
        Graph graph = new Graph(entry, nodes, outcomes, needs.cutShort, unexplored);
        if (hasWaited) {
            refuseTraps(graph, turns);
        }
        return graph;
    }

    private void listMoves(State state, Cursor cursor) {
        Instruction instruction = program.code.get(cursor.at());
        machine.resume(state, cursor.strand());
        if (cursor.left() > 0) {
            listBalls(state, cursor, (Statement.Draw) instruction.statement);
        } else if (!state.progress.cursors.contains(cursor) || !instruction.effects.isRandom) {
            if (needs.walk == Walk.EVERY_CALL) {
                throw Declined.unsupported("a loop goes round without a draw");
            }
            move(BigInteger.ONE);
        } else {
            long[] operands = machine.workspace.operands(instruction);
            boolean isUniform = instruction.statement instanceof Statement.Uniform;
            long[] weights = instruction.statement instanceof Statement.Chance
                    ? new long[] {operands[1] - operands[0], operands[0]}
                    : operands;
            if (isUniform ? operands[0] < 1 : weights[0] < 0 || weights[weights.length - 1] < 0) {
                // The guard that fails here is no part of this graph.
                throw Declined.unsupported("some trials end in a fault");
            }
            for (long value = 0; value < (isUniform ? operands[0] : weights.length); value++) {
                if (isUniform || weights[(int) value] > 0) {
                    machine.resume(state, cursor.strand());
                    machine.choose(value);
                    move(BigInteger.valueOf(isUniform ? 1 : weights[(int) value]));
                }
            }
            if (edges.isEmpty()) {
                throw ((Statement.Pick) instruction.statement).allZero().raise();
            }
        }
    }

    private void listBalls(State state, Cursor cursor, Statement.Draw draw) {
        int column = program.columns[cursor.source()];
        long growth = draw.growthOf(program.hands.get(cursor.source()));
        List<Row> rows = state.pool.rows();
        program.work.spend(rows.size() / 4);
        if (CommonestLabel.suits(needs, state, cursor)) {
            listCommonest(state, cursor, new CommonestLabel(program, state, cursor, growth));
            return;
        }
        if (kindByKind.suits(state, cursor)) {
            // A source that is not drawn from again need not remember what it lost.
            boolean remembers = state.liveness.isNeededBefore(cursor.at() + 1, cursor.source());
            listCounts(state, cursor, kindByKind.split(state, cursor, draw), remembers ? growth : 0);
            return;
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).ballsIn(column) > 0) {
                machine.resume(state, cursor.strand());
                machine.draw(row, 1, growth, Cursor.NOT_DEALING);
                move(BigInteger.valueOf(rows.get(row).ballsIn(column)));
            }
        }
        if (edges.isEmpty()) {
            throw draw.dry().raise();
        }
    }

    /** So many copies of one label stand for the whole hand. It stops where any more would make no difference. */
    private void listCommonest(State state, Cursor cursor, CommonestLabel counts) {
        int row = counts.anyRow(state);
        BigInteger all = counts.all();
        BigInteger fewer = BigInteger.ZERO;
        for (int most = 1; !fewer.equals(all); most++) {
            long before = program.work.left();
            machine.resume(state, cursor.strand());
            machine.draw(row, most, 0, Cursor.NOT_DEALING);
            BigInteger upToHere = machine.isDoneDrawing() ? all : counts.atMost(most);
            if (!upToHere.equals(fewer)) {
                machine.resume(state, cursor.strand());
                machine.draw(row, most, 0, Cursor.NOT_DEALING);
                machine.endDraw();
                move(upToHere.subtract(fewer));
            }
            fewer = upToHere;
            // The higher counts are cut off once they are both negligible and too costly.
            BigInteger rest = all.subtract(fewer);
            long costOfRest = Span.multiply(before - program.work.left(), cursor.left() - most);
            if (deepest < Long.MAX_VALUE
                    && rest.signum() > 0
                    && rest.bitLength() < all.bitLength() - NEGLIGIBLE_BITS
                    && costOfRest > program.work.left()) {
                edges.add(new Edge(rest, ~unexploredId(), noScores, 0));
                return;
            }
        }
    }

    /** An edge for each number of balls of one kind, up to a number after which the rest of the draw is of no interest. */
    private void listCounts(State state, Cursor cursor, KindSplit split, long growth) {
        long key = state.pool.rows().get(split.row).key;
        do {
            machine.resume(state, cursor.strand());
            machine.draw(split.row, split.taken(), growth, key + 1);
            State next = machine.advance();
            addEdge(split.weight(), next);
            Edge edge = edges.get(edges.size() - 1);
            if (edges.size() > 1 && edge.hasEffectOf(edges.get(edges.size() - 2))) {
                // If it leads there even while more of this kind may come, then all higher numbers do.
                long[] scores = machine.scores;
                machine.resume(state, cursor.strand());
                machine.draw(split.row, split.taken(), growth, key);
                if (machine.advance().equals(next) && Arrays.equals(machine.scores, scores)) {
                    edges.set(edges.size() - 1, edge.with(split.weightFromHere(), edge.target()));
                    return;
                }
            }
        } while (split.next());
    }

    /** Adds the edge to wherever the machine now goes. */
    private void move(BigInteger weight) {
        addEdge(weight, machine.advance());
    }

    /** To the state that the machine has just reached. */
    private void addEdge(BigInteger weight, State state) {
        hasWaited |= machine.roundsWaited > 0;
        int target = state.progress.cursors.get(0).at() == program.code.size() ? ~outcomeId(state) : stateId(state);
        long[] scores = Arrays.equals(machine.scores, noScores) ? noScores : machine.scores;
        edges.add(new Edge(weight, target, scores, Math.toIntExact(machine.workspace.spent)));
    }

    private int stateId(State state) {
        Integer known = ids.get(state);
        if (known != null) {
            return known;
        }
        if (depth + machine.roundsWaited > deepest) {
            return ~unexploredId();
        }
        program.work.spend(NEW_STATE_WORK + state.slots.length + state.variables.length);
        ids.put(state, states.size());
        states.add(state);
        depths.add(depth + machine.roundsWaited);
        return states.size() - 1;
    }

    private int unexploredId() {
        if (unexplored == Graph.COMPLETE) {
            unexplored = outcomes.size();
            outcomes.add(Collections.nCopies(goals, OptionalLong.empty()));
        }
        return unexplored;
    }

    private int outcomeId(State state) {
        List<OptionalLong> outcome = new ArrayList<>(goals);
        for (int goal = 0; goal < goals; goal++) {
            boolean accepted = state.slots[program.results.get(2 * goal).index()].is(1);
            Known value = (Known) state.slots[program.results.get(2 * goal + 1).index()];
            outcome.add(accepted ? OptionalLong.of(value.value()) : OptionalLong.empty());
        }
        Integer known = outcomeIds.putIfAbsent(outcome, outcomes.size());
        if (known == null) {
            outcomes.add(outcome);
        }
        return known != null ? known : outcomes.size() - 1;
    }

    /** A set of states that no edge leaves lies in a loop that can never end from there. */
    private void refuseTraps(Graph graph, Turns turns) {
        Components components = new Components(graph);
        for (int component = 0; component < components.count(); component++) {
            if (components.isTrap(component)) {
                LoopRange loop = null;
                for (int node : components.nodes(component)) {
                    int at = turns.next(states.get(node)).at();
                    loop = loop == null ? program.code.get(at).loop : loop;
                    while (loop != null && loop.outer != null && (loop.isCounted() || !loop.contains(at))) {
                        loop = loop.outer;
                    }
                }
                throw requireNonNull(loop).statement.endless().neverEnds(outcomes.isEmpty());
            }
        }
    }
}
