package org.urnbench.internal.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.yaml.ModelFile;

/**
 * A model at one point of a sweep.
 *
 * @param name the model's own, or its path when another model has that name too
 * @param set what {@code --set} changed in it
 * @param swept whether the same file has other points
 */
record Point(String name, ModelFile file, Map<String, Long> set, Model model, boolean swept) {
    /** Reads every model at every point, so that a fault in the last is found before the first has run. */
    static List<Point> allOf(List<String> operands, List<String> settings, Shell shell) {
        Sweep sweep = new Sweep(settings);
        Map<String, ModelFile> files = new LinkedHashMap<>();
        Map<String, Integer> namesakes = new HashMap<>();
        Set<String> params = new LinkedHashSet<>();
        for (String operand : new LinkedHashSet<>(operands)) {
            ModelFile file = ModelFile.load(operand);
            files.put(operand, file);
            namesakes.put(file.name(), namesakes.getOrDefault(file.name(), 0) + 1);
            params.addAll(file.paramNames());
        }
        for (String name : sweep.names()) {
            if (!params.contains(name)) {
                String known = params.isEmpty() ? "there are none" : "choose from " + String.join(", ", params);
                throw new BadInput(
                        "--set: unknown param '" + name + "' in " + String.join(", ", operands) + "; " + known);
            }
        }
        List<Point> points = new ArrayList<>();
        Set<String> warnings = new LinkedHashSet<>();
        for (Map.Entry<String, ModelFile> named : files.entrySet()) {
            ModelFile file = named.getValue();
            String name = namesakes.getOrDefault(file.name(), 0) > 1 ? named.getKey() : file.name();
            List<Map<String, Long>> grid = sweep.grid(file.paramNames());
            Sweep.checkSize((long) points.size() + grid.size());
            for (Map<String, Long> set : grid) {
                try {
                    points.add(new Point(name, file, set, file.model(set, warnings), grid.size() > 1));
                } catch (BadInput fault) {
                    throw at(set, fault);
                }
            }
        }
        for (String warning : warnings) {
            shell.warn(warning);
        }
        return points;
    }

    static Point oneOf(Arguments arguments, Shell shell) {
        List<Point> points = allOf(arguments.operands(), arguments.all(Flag.SET_ONE), shell);
        if (points.size() > 1) {
            throw new BadInput("--set takes one value per param here; 'run', 'exact' and 'compare' can sweep");
        }
        return points.get(0);
    }

    Subject subject() {
        return new Subject(name, model.title(), model.params());
    }

    /** Adds this point to the message of a fault in the work, since the file alone may be sound. */
    void withFaultsPlaced(Runnable work) {
        try {
            work.run();
        } catch (BadInput fault) {
            throw at(set, fault);
        }
    }

    private static BadInput at(Map<String, Long> set, BadInput fault) {
        return set.isEmpty() ? fault : new BadInput(fault.getMessage() + " (with " + text(set, ", ") + ")", fault);
    }

    static String text(Map<String, Long> set, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (Map.Entry<String, Long> param : set.entrySet()) {
            text.add(param.getKey() + "=" + param.getValue());
        }
        return text.toString();
    }
}
