package org.urnbench.internal.graph;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.graph.residual.Residual;

/** One way on from a node, taken with a chance of its weight over the node's total weight. */
public final class Edge {
    private static final int FEW = 12;

    private final BigInteger weight;
    private final int target;
    private final long[] scores;
    private final int draws;

    public Edge(BigInteger weight, int target, long[] scores, int draws) {
        this.weight = weight;
        this.target = target;
        this.scores = scores;
        this.draws = draws;
    }

    public BigInteger weight() {
        return weight;
    }

    /** A node, or when negative the complement of an index into {@link Graph#outcomes()}. */
    public int target() {
        return target;
    }

    public boolean ends() {
        return target < 0;
    }

    /** What this edge adds to a scored goal. */
    public long score(int goal) {
        return scores[goal];
    }

    /** What it spends towards the limit on draws, beyond what all trials do. */
    public int draws() {
        return draws;
    }

    Edge with(BigInteger newWeight, int newTarget) {
        return new Edge(newWeight, newTarget, scores, draws);
    }

    /** This edge followed by one that is sure to be taken. */
    Edge then(Edge next) {
        return new Edge(weight, next.target, scoring(1, next).scores, Math.addExact(draws, next.draws));
    }

    /** With another edge's scores added, or with a sign of -1 taken off. */
    Edge scoring(int sign, Edge other) {
        long[] sum = scores.clone();
        for (int goal = 0; goal < sum.length; goal++) {
            sum[goal] = Math.addExact(sum[goal], Math.multiplyExact(other.scores[goal], sign));
        }
        return new Edge(weight, target, sum, draws);
    }

    Edge withLeastScores(Edge other) {
        long[] least = new long[scores.length];
        Arrays.setAll(least, goal -> Math.min(scores[goal], other.scores[goal]));
        return new Edge(weight, target, least, draws);
    }

    boolean hasEffectOf(Edge other) {
        return target == other.target && draws == other.draws && Arrays.equals(scores, other.scores);
    }

    /** Joins the edges that differ only in weight. */
    static List<Edge> merged(List<Edge> edges) {
        if (edges.size() <= FEW && haveDifferentTargets(edges)) {
            return List.copyOf(edges);
        }
        Map<Edge, Edge> byEffect = new LinkedHashMap<>();
        for (Edge edge : edges) {
            Edge effect = edge.with(BigInteger.ONE, edge.target);
            Edge earlier = byEffect.get(effect);
            byEffect.put(effect, earlier == null ? edge : edge.with(edge.weight.add(earlier.weight), edge.target));
        }
        return List.copyOf(byEffect.values());
    }

    private static boolean haveDifferentTargets(List<Edge> edges) {
        for (int i = 1; i < edges.size(); i++) {
            for (int j = 0; j < i; j++) {
                if (edges.get(i).target == edges.get(j).target) {
                    return false;
                }
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Edge that && hasEffectOf(that) && weight.equals(that.weight);
    }

    @Override
    public int hashCode() {
        return Residual.mix(Residual.mix(target) + weight.hashCode() + draws) + Arrays.hashCode(scores);
    }
}
