package org.urnbench.internal.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.stats.Interval;

/** What JMH measured, as its own JSON and as rows. */
final class Timings {
    /** JMH's intervals are at this level. */
    private static final double CONFIDENCE = 0.999;

    private final JsonArray benchmarks = new JsonArray();
    private final List<ThroughputRow> rows = new ArrayList<>();

    void add(Point point, String jmhJson) {
        for (JsonElement element : JsonParser.parseString(jmhJson).getAsJsonArray()) {
            JsonObject benchmark = element.getAsJsonObject();
            JsonObject params = benchmark.getAsJsonObject("params");
            // JMH saw a scratch copy of the model, whose path would tell a reader nothing.
            params.addProperty("model", point.name());
            benchmarks.add(benchmark);
            JsonObject trials = benchmark.getAsJsonObject("secondaryMetrics").getAsJsonObject("trials");
            double low = trials.getAsJsonArray("scoreConfidence").get(0).getAsDouble();
            double high = trials.getAsJsonArray("scoreConfidence").get(1).getAsDouble();
            int forks = benchmark.get("forks").getAsInt();
            rows.add(new ThroughputRow(
                    point.subject(),
                    new Backend(
                            params.get("rng").getAsString(),
                            params.get("engine").getAsString()),
                    benchmark.get("threads").getAsInt(),
                    trials.get("score").getAsDouble(),
                    "trials",
                    Double.isNaN(low) ? null : new Interval(Math.max(0, low), high),
                    CONFIDENCE,
                    forks,
                    forks * benchmark.get("measurementIterations").getAsInt()));
        }
    }

    List<ThroughputRow> rows() {
        return rows;
    }

    String json() {
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(benchmarks) + "\n";
    }
}
