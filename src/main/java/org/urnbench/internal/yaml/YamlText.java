package org.urnbench.internal.yaml;

import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.urnbench.internal.DecodedText;
import org.urnbench.internal.model.Place;

/** A model's text as the YAML parser needs it. Indexes count code points, as the parser's do. */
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
                throw place(i).fault("the control character " + Messages.codePoint(codePoints[i])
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

    int lineStart(int index) {
        int start = index;
        while (at(start - 1) != '\n') {
            start--;
        }
        return start;
    }

    int lineEnd(int index) {
        int end = index;
        while (at(end) != '\n') {
            end++;
        }
        return end;
    }
}
