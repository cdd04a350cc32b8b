package org.urnbench.internal.results;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A model at one point of its params.
 *
 * @param title empty when the model has none
 * @param params in the order written
 */
public record Subject(String model, String title, Map<String, Long> params) {
    public Subject {
        params = Collections.unmodifiableMap(new LinkedHashMap<>(params));
    }
}
