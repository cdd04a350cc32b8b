package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Grouping that keeps the order of first appearance. */
final class Groups {
    private Groups() {}

    static <T> List<List<T>> by(List<T> items, Function<T, Object> key) {
        return new ArrayList<>(index(items, key).values());
    }

    static <T, K> Map<K, List<T>> index(List<T> items, Function<T, K> key) {
        Map<K, List<T>> groups = new LinkedHashMap<>();
        for (T item : items) {
            groups.computeIfAbsent(key.apply(item), absent -> new ArrayList<>()).add(item);
        }
        return groups;
    }
}
