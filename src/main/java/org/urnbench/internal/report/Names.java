package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.urnbench.internal.results.Subject;

/** What to call a model and the points of its sweep. */
final class Names {
    static final String ONLY_QUESTION = "answer";

    private Names() {}

    /** Such as "deck (lands=24)". */
    static String of(Subject subject) {
        return without(subject, List.of());
    }

    /** Leaves out the params that have a column or an axis of their own. */
    static String without(Subject subject, List<String> swept) {
        List<String> settings = new ArrayList<>();
        for (Map.Entry<String, Long> param : subject.params().entrySet()) {
            if (!swept.contains(param.getKey())) {
                settings.add(param.getKey() + "=" + param.getValue());
            }
        }
        return Printable.text(subject.model() + (settings.isEmpty() ? "" : " (" + String.join(", ", settings) + ")"));
    }

    /** Such as "dice: sixes"; a model's only question needs no name. */
    static String question(Subject subject, List<String> swept, String question) {
        return without(subject, swept) + (question.equals(ONLY_QUESTION) ? "" : ": " + Printable.text(question));
    }

    static String titled(Subject subject, List<String> swept) {
        return without(subject, swept)
                + (subject.title().isEmpty()
                        ? ""
                        : ": " + Printable.text(subject.title()).strip());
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
                if (!Objects.equals(
                        point.params().get(name), points.get(0).params().get(name))) {
                    swept.add(name);
                    break;
                }
            }
        }
        return swept;
    }

    static void addColumns(Grid row, Subject point, List<String> swept) {
        for (String name : swept) {
            row.number(name, Objects.toString(point.params().get(name), ""));
        }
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
