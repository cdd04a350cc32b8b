package org.urnbench.internal.spark;

import java.util.List;
import org.urnbench.internal.cli.Main;

/** What {@code spark-submit} starts. It takes the arguments of {@code urnbench run}. */
public final class SparkMain {
    private SparkMain() {}

    public static void main(String[] args) {
        int code;
        try (SparkCluster cluster = new SparkCluster()) {
            code = Main.runOn(cluster, List.of(args));
        }
        // A cluster manager may take any call of exit for a failure.
        if (code != 0) {
            System.exit(code);
        }
    }
}
