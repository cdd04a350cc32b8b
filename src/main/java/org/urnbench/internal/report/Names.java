package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.urnbench.internal.results.Subject;

/** What to call a model and the points of its sweep. */
final class Names {
    private Names() {}

    /** Such as "deck (lands=24)". */
    static String of(Subject subject) {
        return Printable.text(subject.label(List.of()));
    }

    static String titled(Subject subject, List<String> swept) {
        return Printable.text(subject.label(swept)
                + (subject.title().isBlank() ? "" : ": " + subject.title().strip()));
    }

    /** The params whose value is not the same at all of these points. */
    static List<String> swept(List<Subject> points) {
        Set<String> names = new LinkedHashSet<>();
        for (Subject point : points) {
            names.addAll(point.params().keySet());
        }
        List<String> swept = new ArrayList<>();
        for (String name : names) {
            for (Subject point : points) {
                if (!valueOf(point, name).equals(valueOf(points.get(0), name))) {
                    swept.add(name);
                    break;
                }
            }
        }
        return swept;
    }

    static void addColumns(Grid row, Subject point, List<String> swept) {
        for (String name : swept) {
            row.number(name, valueOf(point, name));
        }
    }

    private static String valueOf(Subject point, String param) {
        return Objects.toString(point.params().get(param), "");
    }

    /** Such as "a, b and c", cut short after five. */
    static String list(List<String> items) {
        if (items.size() > 6) {
            return String.join(", ", items.subList(0, 5)) + " and " + Figures.count(items.size() - 5) + " more";
        }
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }
}
