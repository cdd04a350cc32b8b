package org.urnbench.internal.report;

import java.util.regex.Pattern;

/** Keeps a line of text from being read as markup. */
final class Escapes {
    /** Inline markup; what would start a list, a rule or a heading; and what would make a bare address a link. */
    private static final Pattern MARKDOWN =
            Pattern.compile("[\\\\`*_\\[\\]|~#$@]|^[-+=](?!\\d)|(?<=^\\d{1,9})[.)](?= )|:(?=//)|(?<=www)\\.");

    private Escapes() {}

    static String html(String text) {
        return angles(text).replace("\"", "&quot;");
    }

    static String markdown(String text) {
        return angles(MARKDOWN.matcher(text.strip()).replaceAll("\\\\$0"));
    }

    private static String angles(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
