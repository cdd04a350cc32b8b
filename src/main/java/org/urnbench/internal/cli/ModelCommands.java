package org.urnbench.internal.cli;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.plain.SampleTrial;
import org.urnbench.internal.export.PythonScript;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.generators.Generators;
import org.urnbench.internal.report.Printable;
import org.urnbench.internal.run.Stopping;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.yaml.BuiltIns;
import org.urnbench.internal.yaml.ModelFile;

/** The commands that tell about models without estimating anything. */
final class ModelCommands {
    private static final int NAME_COLUMNS = 24;

    private ModelCommands() {}

    static void list(Shell shell) {
        StringBuilder text = new StringBuilder("Models\n");
        for (String name : BuiltIns.names()) {
            text.append(entry(name, ModelFile.load(name).model(Map.of()).title()));
        }
        text.append("\nGenerators\n");
        for (Generator generator : Generators.builtIn()) {
            text.append(entry(generator.id(), generator.description()));
        }
        shell.print(text.toString());
    }

    private static String entry(String name, String description) {
        return "  " + name + " ".repeat(Math.max(1, NAME_COLUMNS - name.length())) + description + "\n";
    }

    static void export(Arguments arguments, Shell shell) throws IOException {
        BigInteger seed = arguments.seedOrFresh(List.of(Generators.PYTHON));
        long maxDraws = Settings.maxDraws(arguments);
        Output output = new Output(arguments, shell);
        Point point = Point.oneOf(arguments, shell);
        long trials =
                arguments.count(Flag.TRIALS, Stopping.MAX_TRIALS, point.model().trials());
        point.withFaultsPlaced(() -> QuickAnswers.refuseIfFaulty(point.model()));
        output.text(PythonScript.of(point.model(), seed, trials, maxDraws));
        if (!arguments.has(Flag.SEED)) {
            shell.note("The script uses the fresh seed " + seed + ".");
        }
    }

    static void show(Arguments arguments, Shell shell) {
        Generator generator = Settings.generator(arguments);
        BigInteger seed = arguments.seedOrFresh(List.of(generator));
        Limits limits = new Limits(Settings.maxDraws(arguments), Histogram.COARSE);
        Point point = Point.oneOf(arguments, shell);
        String yaml = point.file().text();
        shell.print(yaml.endsWith("\n") ? yaml : yaml + "\n");
        point.withFaultsPlaced(() -> {
            QuickAnswers.refuseIfFaulty(point.model());
            List<String> story = SampleTrial.tell(point.model(), generator.create(seed), limits);
            shell.note("\nA sample trial (" + generator.id() + ", seed " + seed + "):");
            for (String line : story) {
                shell.note("  " + Printable.text(line));
            }
        });
    }
}
