package org.urnbench.internal.graph;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Shrinks a graph for an engine: nodes that make the same choice between the same targets become one, and a node with
 * only one way on is passed over. No two choices are ever combined, so each that remains is still one real draw.
 */
public final class Merger {
    private final Graph graph;
    private final boolean keepsCalls;
    private final List<Graph.Node> nodes = new ArrayList<>();
    private final Map<List<Edge>, Integer> ids = new HashMap<>();
    private final int[] newId;
    private final @Nullable Edge[] shortcut;

    /** Per node, an edge with the scores that were moved from its edges to those that lead to it. */
    private final @Nullable Edge[] moved;

    private Merger(Graph graph, Walk walk) {
        this.graph = graph;
        keepsCalls = walk == Walk.EVERY_CALL;
        newId = new int[graph.nodes().size()];
        shortcut = new Edge[newId.length];
        moved = new Edge[newId.length];
    }

    /** For {@link Walk#EVERY_CALL} every node keeps its edges, in order and with their weights. */
    public static Graph merge(Graph graph, Walk walk) {
        Merger merger = new Merger(graph, walk);
        Components components = new Components(graph);
        for (int component = components.count() - 1; component >= 0; component--) {
            if (components.isLoop(component)) {
                merger.copyLoop(components.nodes(component));
            } else {
                merger.mergeNode(components.nodes(component)[0]);
            }
        }
        return new Graph(
                merger.redirect(graph.entry()), merger.nodes, graph.outcomes(), graph.cutShort(), graph.unexplored());
    }

    private void mergeNode(int node) {
        List<Edge> edges = edgesOf(node);
        if (edges.size() == 1 && !keepsCalls) {
            shortcut[node] = edges.get(0);
            return;
        }
        // With the least scores moved out, nodes that differ only in what was scored earlier become twins.
        Edge least = edges.stream().reduce(edges.get(0), Edge::withLeastScores);
        moved[node] = least;
        edges.replaceAll(edge -> edge.scoring(-1, least));
        Integer twin = ids.putIfAbsent(edges, nodes.size());
        newId[node] = twin != null ? twin : nodes.size();
        if (twin == null) {
            nodes.add(new Graph.Node(graph.nodes().get(node).tooManyDraws(), edges));
        }
    }

    private void copyLoop(int[] loop) {
        List<Integer> choices = new ArrayList<>();
        for (int node : loop) {
            if (keepsCalls || graph.nodes().get(node).edges().size() > 1) {
                newId[node] = nodes.size() + choices.size();
                choices.add(node);
            } else {
                newId[node] = -1;
            }
        }
        for (int node : loop) {
            if (newId[node] < 0) {
                Edge sure = graph.nodes().get(node).edges().get(0);
                while (newId[sure.target()] < 0) {
                    sure = sure.then(graph.nodes().get(sure.target()).edges().get(0));
                }
                shortcut[node] = sure.with(sure.weight(), newId[sure.target()]);
            }
        }
        for (int node : choices) {
            nodes.add(new Graph.Node(graph.nodes().get(node).tooManyDraws(), edgesOf(node)));
        }
    }

    private List<Edge> edgesOf(int node) {
        List<Edge> edges = new ArrayList<>();
        for (Edge edge : graph.nodes().get(node).edges()) {
            edges.add(redirect(edge));
        }
        if (keepsCalls) {
            return edges;
        }
        BigInteger common = BigInteger.ZERO;
        List<Edge> merged = Edge.merged(edges);
        for (Edge edge : merged) {
            common = common.gcd(edge.weight());
        }
        edges.clear();
        for (Edge edge : merged) {
            edges.add(edge.with(edge.weight().divide(common), edge.target()));
        }
        return edges;
    }

    private Edge redirect(Edge edge) {
        if (edge.ends()) {
            return edge;
        }
        Edge sure = shortcut[edge.target()];
        if (sure != null) {
            return edge.then(sure);
        }
        Edge onward = edge.with(edge.weight(), newId[edge.target()]);
        Edge scores = moved[edge.target()];
        return scores == null ? onward : onward.scoring(1, scores);
    }
}
