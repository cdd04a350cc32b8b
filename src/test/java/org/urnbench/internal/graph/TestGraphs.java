package org.urnbench.internal.graph;

import java.math.BigInteger;

/** Builds graphs by hand in tests. */
public final class TestGraphs {
    private TestGraphs() {}

    public static Edge edge(int target, long score) {
        return new Edge(BigInteger.ONE, target, new long[] {score}, 0);
    }
}
