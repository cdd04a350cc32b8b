package org.urnbench;

import java.math.BigInteger;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.exact.Budget;
import org.urnbench.internal.exact.Solution;
import org.urnbench.internal.exact.Solver;
import org.urnbench.internal.generators.Generator;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Question;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.yaml.ModelFile;

/** An experiment written in YAML. */
final class ModelExperiment extends Experiment {
    private final ModelFile file;
    private final Map<String, Long> set;
    private final Model model;

    ModelExperiment(ModelFile file, Map<String, Long> set) {
        this.file = file;
        this.set = set;
        model = file.model(set);
    }

    @Override
    public Experiment with(String param, long value) {
        Map<String, Long> more = new HashMap<>(set);
        more.put(param, value);
        return new ModelExperiment(file, more);
    }

    @Override
    public List<String> questions() {
        return model.questions().stream().map(Question::name).toList();
    }

    @Override
    public Map<String, Fraction> solve() {
        Solution solution = Solver.solve(model, Budget.FULL);
        Map<String, Fraction> answers = new LinkedHashMap<>();
        for (int i = 0; i < model.questions().size(); i++) {
            String name = model.questions().get(i).name();
            solution.answer(i)
                    .ifPresent(exact -> answers.put(name, new Fraction(exact.getNumerator(), exact.getDenominator())));
        }
        return Collections.unmodifiableMap(answers);
    }

    @Override
    List<Boolean> probabilities() {
        return model.probabilities();
    }

    @Override
    long defaultTrials() {
        return model.trials();
    }

    @Override
    Job job(Limits limits, Engine engine, Generator generator, BigInteger seed) {
        return Job.of(model, limits, engine, generator, seed);
    }
}
