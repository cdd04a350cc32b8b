package org.urnbench.internal.yaml;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.urnbench.internal.BadInput;

/** The YAML parser's complaints in our words. */
final class YamlFaults {
    private YamlFaults() {}

    static BadInput explain(YamlText text, MarkedYamlEngineException failure) {
        Optional<Mark> context = failure.getContextMark();
        int index = failure.getProblemMark().isPresent()
                ? failure.getProblemMark().get().getIndex()
                : 0;
        int start = text.lineStart(index);
        int end = text.lineEnd(start);
        int tab = text.between(start, text.skipBlanks(start)).indexOf('\t');
        if (tab >= 0) {
            return text.place(start + tab).fault("a tab indents this line; YAML indents with spaces only");
        }
        // The parser takes pasted debris for the start of a long text, and stumbles only lines later.
        for (int line = 0; line <= start; line = text.lineEnd(line) + 1) {
            BadInput debris = debris(text, text.skipBlanks(line), text.lineEnd(line));
            if (debris != null) {
                return debris;
            }
        }
        String problem = String.valueOf(failure.getProblem());
        if (context.isPresent() && problem.contains("could not find expected ':'")) {
            int key = context.get().getIndex();
            return text.place(key)
                    .fault("expected 'key: value' on this line"
                            + YamlSlips.colonHint(text.between(key, text.lineEnd(key))));
        }
        String opened =
                context.isPresent() ? " that starts on line " + (context.get().getLine() + 1) : "";
        String line = text.between(start, end);
        if (problem.contains("mapping values are not allowed")
                && text.between(start, index).contains(": ")) {
            return text.place(index)
                    .fault("not valid YAML: put quotes around text that holds ': ', as in"
                            + " title: \"Problem 3: socks\"; a second key needs a line of its own");
        }
        return text.place(index)
                .fault("not valid YAML: " + cause(problem, String.valueOf(failure.getContext()), opened)
                        + YamlSlips.curlyHint(line));
    }

    private static @Nullable BadInput debris(YamlText text, int start, int end) {
        String line = text.between(start, end);
        if (line.startsWith("```")) {
            return text.place(start)
                    .fault("this Markdown code fence is not part of the model; remove the lines with ```");
        }
        if (line.startsWith("//")) {
            return text.place(start).fault("a comment starts with '#', not '//'");
        }
        if (Words.isOddSpace(text.at(start))) {
            return YamlSlips.oddSpace(text.place(start), text.at(start));
        }
        int afterKey = start + line.codePointCount(0, line.indexOf(':') + 1);
        return text.at(start) != '#' && Words.isOddSpace(text.at(afterKey))
                ? YamlSlips.oddSpace(text.place(afterKey), text.at(afterKey))
                : null;
    }

    private static String cause(String problem, String context, String opened) {
        if (problem.contains("mapping values are not allowed")) {
            return "a ':' cannot stand here; check the indentation and that each key has a space after its ':',"
                    + " and put quotes around text that holds ': '";
        }
        if (context.contains("flow mapping")) {
            return "expected ',' or '}' in the map" + opened;
        }
        if (context.contains("flow sequence")) {
            return "expected ',' or ']' in the list" + opened;
        }
        if (context.contains("quoted scalar") && problem.contains("unexpected")) {
            return "the quote" + opened + " is never closed";
        }
        if (context.contains("block mapping")
                || context.contains("block collection")
                || problem.contains("<document start>")) {
            return "this does not fit the lines above; check the indentation, and that quotes go around a whole value";
        }
        if (problem.contains("cannot start any token") || context.contains("alias") || context.contains("anchor")) {
            return "a value that starts with this symbol needs quotes around it";
        }
        if (problem.contains("expected the node content")) {
            return "a value is missing here, or a bracket above is never closed";
        }
        if (context.contains("double-quoted")) {
            return "between double quotes a backslash starts an escape; double it, or use single quotes";
        }
        return problem.replaceAll("\\p{Cc}", " ");
    }
}
