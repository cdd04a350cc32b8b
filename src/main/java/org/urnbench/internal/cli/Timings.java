package org.urnbench.internal.cli;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.stats.ForkSpeeds;
import org.urnbench.internal.study.Recipe;

/** What JMH measured, as its own JSON and as rows. */
final class Timings {
    private final double confidence;
    private final JsonArray benchmarks = new JsonArray();
    private final List<ThroughputRow> rows = new ArrayList<>();

    /** A run to be timed, and what a fork needs to repeat it. */
    record Entrant(RunFacts run, Recipe recipe) {}

    Timings(double confidence) {
        this.confidence = confidence;
    }

    /** The JSON names each entrant by its index, as its model. */
    void add(List<Entrant> entrants, String jmhJson) {
        for (JsonElement entry : JsonParser.parseString(jmhJson).getAsJsonArray()) {
            JsonObject benchmark = entry.getAsJsonObject();
            Entrant entrant = entrants.get(
                    benchmark.getAsJsonObject("params").get("model").getAsInt());
            RunFacts run = entrant.run();
            List<JsonElement> forks = benchmark
                    .getAsJsonObject("secondaryMetrics")
                    .getAsJsonObject("trials")
                    .getAsJsonArray("rawData")
                    .asList();
            // JMH ran one fork at a time, and knew each row by its number alone.
            benchmark.addProperty("forks", forks.size());
            JsonObject params = benchmark.getAsJsonObject("params");
            params.addProperty("model", run.subject().model());
            params.addProperty("rng", run.backend().rng());
            params.addProperty("engine", run.backend().engine());
            Map<String, BigDecimal> set = new TreeMap<>(entrant.recipe().set());
            params.addProperty("set", set.isEmpty() ? "none" : Point.text(set, ":"));
            benchmarks.add(benchmark);
            ForkSpeeds speed =
                    ForkSpeeds.of(forks.stream().mapToDouble(Timings::mean).toArray(), confidence);
            rows.add(new ThroughputRow(
                    run.subject(),
                    run.backend(),
                    benchmark.get("threads").getAsInt(),
                    speed.mean(),
                    "trials",
                    speed.interval(),
                    confidence,
                    forks.size(),
                    forks.size() * benchmark.get("measurementIterations").getAsInt(),
                    true,
                    run.kernel()));
        }
    }

    private static double mean(JsonElement fork) {
        return fork.getAsJsonArray().asList().stream()
                .mapToDouble(JsonElement::getAsDouble)
                .average()
                .orElseThrow();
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
