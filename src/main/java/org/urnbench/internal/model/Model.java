package org.urnbench.internal.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A valid experiment, with its params already filled in.
 *
 * @param title empty when the file has none
 * @param params in the order written
 * @param trials the default number of trials
 * @param sources the urns, the dice, and the built-in dice that the steps use
 */
public record Model(
        String name,
        String title,
        Map<String, Long> params,
        long trials,
        Labels labels,
        List<Source> sources,
        List<Step> steps,
        List<Question> questions) {
    public Model {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
        sources = List.copyOf(sources);
        steps = List.copyOf(steps);
        questions = List.copyOf(questions);
    }
}
