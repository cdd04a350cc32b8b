package org.urnbench.internal.engine;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.syntax.BuiltIns;
import org.urnbench.internal.syntax.ModelFile;
import org.urnbench.internal.syntax.Models;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.tally.Tally;

/**
 * What a seed gives on the fast engine, a line for each model. Without names it prints the file for StreamVersionTest:
 *
 * <pre>java -cp target/urnbench.jar:target/test-classes org.urnbench.internal.engine.StreamPins [until-100 random-7 ...]</pre>
 */
public final class StreamPins {
    private StreamPins() {}

    public static void main(String[] names) {
        for (String name : names.length > 0 ? List.of(names) : pinned()) {
            try {
                System.out.println(line(name));
            } catch (BadInput | IllegalStateException failure) {
                System.out.println(name + "," + failure.getMessage());
            }
        }
    }

    static List<String> pinned() {
        List<String> names = new ArrayList<>(Models.withSteps());
        names.addAll(List.of(
                "craps",
                "gacha-pity",
                "monopoly",
                "poker-five-cards",
                "risk-battle",
                "savage-worlds",
                "warhammer",
                "yahtzee"));
        for (String tuned : List.of("ten-huge-dice", "large-urn", "best-of-a-deal", "either-urn", "inspection")) {
            names.add("benchmarks/models/" + tuned + ".yaml");
        }
        names.addAll(LargeModels.PAST_THE_JIT);
        names.addAll(List.of("until-100", "until-499", "chances-4000"));
        return names;
    }

    /** The kernel, the block size, and on two generators the last question's total and a checksum of all tallies. */
    static String line(String name) {
        Facts facts = BuiltIns.names().contains(name) || name.endsWith(".yaml")
                ? Facts.of(ModelFile.load(name).program(Map.of(), new ArrayList<>()))
                : Models.facts(
                        name.startsWith("random-")
                                ? random(Long.parseLong(name.substring("random-".length())))
                                : LargeModels.named(name));
        Plan plan = Engine.FAST.plan(facts, new Limits(name.startsWith("random-") ? 10_000 : 1 << 24, 4096));
        StringBuilder line = new StringBuilder(name + "," + plan.kernelName() + "," + plan.blockTrials());
        long trials = Models.withSteps().contains(name) ? plan.blockTrials() + 100 : 300;
        for (String generator : List.of("splittable", "python")) {
            Tally tally = Tallies.runFast(plan, Generators.named(generator), 42, trials);
            CRC32 checksum = new CRC32();
            checksum.update(Tallies.describe(tally).getBytes(StandardCharsets.UTF_8));
            line.append("," + tally.question(tally.questionCount() - 1).total() + "," + checksum.getValue());
        }
        return line.toString();
    }

    private static Model random(long seed) {
        return RandomModels.larger(seed, 1 + (int) (seed % 5)).orElseThrow(() -> new BadInput("not valid"));
    }
}
