package org.urnbench.internal.report;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.urnbench.internal.results.Environment;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.RunFacts;

/**
 * The command, seed and machine that reproduce a run.
 *
 * @param command empty when the folder has no environment.json
 */
record Provenance(String command, List<Fact> facts) {
    record Fact(String label, String value) {}

    static Provenance of(Results results) {
        List<RunFacts> runs = results.estimates().stream().map(row -> row.run()).toList();
        List<Fact> facts = new ArrayList<>();
        add(
                facts,
                "Seed",
                all(
                        runs,
                        run -> run.seed() == null
                                ? "lost (a spreadsheet rounded it)"
                                : run.seed().toString()));
        add(facts, "Trials", all(runs, run -> Figures.count(run.trials())));
        add(facts, "Stream version", all(runs, run -> run.backend().engine() + " " + run.stream()));
        Environment environment = results.environment();
        if (environment == null) {
            add(facts, "Command and machine", "unknown, since environment.json is missing");
            return new Provenance("", facts);
        }
        add(facts, "urnbench", environment.version());
        add(facts, "Java", environment.jdk());
        add(
                facts,
                "Processor",
                environment.processor()
                        + (environment.cores() == 0 ? "" : ", " + Figures.count(environment.cores(), "core")));
        add(facts, "System", environment.os());
        String command = environment.command();
        BigInteger seed = runs.get(0).seed();
        if (!command.isEmpty()
                && !command.contains(" --seed")
                && seed != null
                && runs.stream().allMatch(run -> seed.equals(run.seed()))) {
            command += " --seed " + seed;
        }
        return new Provenance(Printable.text(command), facts);
    }

    private static String all(List<RunFacts> runs, Function<RunFacts, String> fact) {
        return Names.list(runs.stream().map(fact).distinct().toList());
    }

    private static void add(List<Fact> facts, String label, String value) {
        if (!value.isEmpty()) {
            facts.add(new Fact(label, Printable.text(value)));
        }
    }
}
