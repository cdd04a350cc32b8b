package org.urnbench.internal.yaml;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.DecodedText;
import org.urnbench.internal.model.Place;

/** A model's text as the YAML parser needs it, and the parser's complaints in our words. */
final class YamlText {
    private final String file;
    private final int[] codePoints;

    YamlText(String file, String text) {
        this.file = file;
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        codePoints = new int[lines.codePointCount(0, lines.length())];
        for (int i = 0, at = 0; i < codePoints.length; i++) {
            codePoints[i] = lines.codePointAt(at);
            at += Character.charCount(codePoints[i]);
            if (!StreamReader.isPrintable(codePoints[i])) {
                throw place(i).fault("the control character " + Words.codePoint(codePoints[i])
                        + " cannot stand in a model; remove it");
            }
        }
        softenTabs(lines.stripLeading().startsWith("{"));
    }

    /**
     * The parser refuses tabs in many places, but only those that indent are ambiguous, and in JSON none is. The rest
     * become spaces, unless they stand between two letters.
     */
    private void softenTabs(boolean json) {
        for (int start = 0, end; start < codePoints.length; start = end + 1) {
            int content = skipBlanks(start);
            end = lineEnd(content);
            boolean indents = !json && content < end && codePoints[content] != '#';
            for (int i = indents ? content : start; i < end; i++) {
                if (at(i) == '\t' && !(Words.isWordPart(at(i - 1)) && Words.isWordPart(at(i + 1)))) {
                    codePoints[i] = ' ';
                }
            }
        }
    }

    Parser parser() {
        // One buffer for all: refilling copies what is pending, and can split a surrogate pair.
        String text = between(0, codePoints.length);
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 2)
                .setCodePointLimit(Integer.MAX_VALUE)
                .build();
        return new ParserImpl(settings, new StreamReader(settings, text));
    }

    String between(int start, int end) {
        return new String(codePoints, start, Math.max(0, end - start));
    }

    /** The character at an index, or a line break outside the text. */
    int at(int index) {
        return index >= 0 && index < codePoints.length ? codePoints[index] : '\n';
    }

    int skipBlanks(int start) {
        int index = start;
        while (at(index) == ' ' || at(index) == '\t') {
            index++;
        }
        return index;
    }

    Place place(Mark mark) {
        return new Place(file, mark.getLine() + 1, mark.getColumn() + 1);
    }

    Place place(int index) {
        String before = between(0, index);
        return new Place(file, DecodedText.lineAt(before, before.length()), index - lineStart(index) + 1);
    }

    BadInput explain(MarkedYamlEngineException failure) {
        Optional<Mark> context = failure.getContextMark();
        int index = failure.getProblemMark().isPresent()
                ? failure.getProblemMark().get().getIndex()
                : 0;
        int start = lineStart(index);
        int end = lineEnd(start);
        int tab = between(start, skipBlanks(start)).indexOf('\t');
        if (tab >= 0) {
            return place(start + tab).fault("a tab indents this line; YAML indents with spaces only");
        }
        // The parser takes pasted debris for the start of a long text, and stumbles only lines later.
        for (int line = 0; line <= start; line = lineEnd(line) + 1) {
            BadInput debris = debris(skipBlanks(line), lineEnd(line));
            if (debris != null) {
                return debris;
            }
        }
        String problem = String.valueOf(failure.getProblem());
        if (context.isPresent() && problem.contains("could not find expected ':'")) {
            int key = context.get().getIndex();
            return place(key)
                    .fault("expected 'key: value' on this line" + YamlSlips.colonHint(between(key, lineEnd(key))));
        }
        String opened =
                context.isPresent() ? " that starts on line " + (context.get().getLine() + 1) : "";
        String line = between(start, end);
        if (problem.contains("mapping values are not allowed")
                && between(start, index).contains(": ")) {
            return place(index)
                    .fault("not valid YAML: put quotes around text that holds ': ', as in"
                            + " title: \"Problem 3: socks\"; a second key needs a line of its own");
        }
        return place(index)
                .fault("not valid YAML: " + cause(problem, String.valueOf(failure.getContext()), opened)
                        + YamlSlips.curlyHint(line));
    }

    private @Nullable BadInput debris(int start, int end) {
        String line = between(start, end);
        if (line.startsWith("```")) {
            return place(start).fault("this Markdown code fence is not part of the model; remove the lines with ```");
        }
        if (line.startsWith("//")) {
            return place(start).fault("a comment starts with '#', not '//'");
        }
        if (Words.isOddSpace(at(start))) {
            return YamlSlips.oddSpace(place(start), at(start));
        }
        int afterKey = start + line.codePointCount(0, line.indexOf(':') + 1);
        return at(start) != '#' && Words.isOddSpace(at(afterKey))
                ? YamlSlips.oddSpace(place(afterKey), at(afterKey))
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

    private int lineStart(int index) {
        int start = index;
        while (at(start - 1) != '\n') {
            start--;
        }
        return start;
    }

    private int lineEnd(int index) {
        int end = index;
        while (at(end) != '\n') {
            end++;
        }
        return end;
    }
}
