package org.urnbench.internal.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.syntax.steps.Lowering;
import org.urnbench.internal.syntax.steps.Model;
import org.urnbench.internal.syntax.steps.StepQuestion;

/** Models for tests. */
public final class Models {
    private Models() {}

    /** The model is named {@code test}, as is its file in messages. */
    public static Model parse(String yaml) {
        return ModelFile.parse("test", yaml).model(Map.of());
    }

    /** The same steps with one other question. */
    public static Model asking(Model model, StepQuestion question) {
        return new Model(
                model.name(),
                model.title(),
                model.params(),
                model.trials(),
                model.labels(),
                model.sources(),
                model.steps(),
                List.of(question));
    }

    /** The built-in models that are no scripts. */
    public static List<String> withSteps() {
        return BuiltIns.names().stream()
                .filter(name -> !ModelFile.load(name).isScript())
                .toList();
    }

    public static Model builtIn(String name) {
        return ModelFile.load(name).model(Map.of());
    }

    public static Facts facts(Model model) {
        return Facts.of(Lowering.lower(model));
    }

    /** A model in either language, with " // " for each new line. */
    public static Facts fromOneLine(String lines) {
        return Facts.of(ModelFile.parse("test", lines.replace(" // ", "\n")).program(Map.of(), new ArrayList<>()));
    }
}
