package org.urnbench.internal.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A graph's strongly connected components (Tarjan's method, without recursion). Edges lead to later ones only. */
public final class Components {
    private static final int UNSEEN = 0;
    private static final int PLACED = Integer.MAX_VALUE;

    private final Graph graph;
    private final List<int[]> members = new ArrayList<>();
    private final int[] componentOf;

    public Components(Graph graph) {
        this.graph = graph;
        componentOf = new int[graph.nodes().size()];
        if (!graph.entry().ends()) {
            search(graph.entry().target());
        }
        Collections.reverse(members);
        for (int component = 0; component < members.size(); component++) {
            for (int node : members.get(component)) {
                componentOf[node] = component;
            }
        }
    }

    private void search(int root) {
        int size = componentOf.length;
        int[] number = new int[size];
        int[] lowest = new int[size];
        int[] nextEdge = new int[size];
        int[] path = new int[size];
        int[] open = new int[size];
        int depth = 0;
        int openCount = 0;
        int numbered = 0;
        path[depth++] = root;
        while (depth > 0) {
            int node = path[depth - 1];
            if (number[node] == UNSEEN) {
                number[node] = ++numbered;
                lowest[node] = numbered;
                open[openCount++] = node;
            }
            List<Edge> edges = graph.nodes().get(node).edges();
            if (nextEdge[node] < edges.size()) {
                int target = edges.get(nextEdge[node]).target();
                if (target >= 0 && number[target] == UNSEEN) {
                    path[depth++] = target;
                } else {
                    lowest[node] = Math.min(lowest[node], target < 0 ? PLACED : lowest[target]);
                    nextEdge[node]++;
                }
                continue;
            }
            depth--;
            if (lowest[node] == number[node]) {
                int end = openCount;
                do {
                    lowest[open[--openCount]] = PLACED;
                } while (open[openCount] != node);
                members.add(Arrays.copyOfRange(open, openCount, end));
            }
        }
    }

    public int count() {
        return members.size();
    }

    /** Do not change the result. */
    public int[] nodes(int component) {
        return members.get(component);
    }

    public int of(int node) {
        return componentOf[node];
    }

    public boolean staysIn(int component, Edge edge) {
        return !edge.ends() && componentOf[edge.target()] == component;
    }

    public boolean isLoop(int component) {
        for (Edge edge : graph.nodes().get(nodes(component)[0]).edges()) {
            if (staysIn(component, edge)) {
                return true;
            }
        }
        return false;
    }

    boolean isTrap(int component) {
        for (int node : nodes(component)) {
            for (Edge edge : graph.nodes().get(node).edges()) {
                if (!staysIn(component, edge)) {
                    return false;
                }
            }
        }
        return true;
    }
}
