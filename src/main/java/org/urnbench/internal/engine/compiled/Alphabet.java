package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.urnbench.internal.model.Source;

/** Small numbers for the labels that a group of urns can hold; labels that no term tells apart share one. */
final class Alphabet {
    private final Map<Integer, Integer> codes = new HashMap<>();
    private final Map<String, Integer> bySignature = new HashMap<>();
    private final List<Integer> examples = new ArrayList<>();

    void add(int label, String signature) {
        if (bySignature.putIfAbsent(signature, examples.size()) == null) {
            examples.add(label);
        }
        codes.put(label, bySignature.get(signature));
    }

    int size() {
        return Math.max(1, examples.size());
    }

    int codeOf(int label) {
        return codes.getOrDefault(label, 0);
    }

    /** The balls of each code that a source starts with. */
    long[] counts(Source source) {
        long[] counts = new long[size()];
        for (Source.Run run : source.runs()) {
            for (int i = 0; i < run.labels(); i++) {
                counts[codeOf(run.firstLabel() + i)] += run.copies();
            }
        }
        return counts;
    }

    Ball ball(String variable) {
        return new Ball.Listed(
                variable, examples.stream().mapToInt(Integer::intValue).toArray());
    }

    /** For a variable that counts the codes back from the last. */
    Ball ballFromLast(String variable) {
        int[] labels = new int[examples.size()];
        Arrays.setAll(labels, fromLast -> examples.get(labels.length - 1 - fromLast));
        return new Ball.Listed(variable, labels);
    }
}
