package org.urnbench.internal.results;

/** Keeps text such as {@code =1+1} from running in a spreadsheet, by an apostrophe in front. */
final class FormulaGuard {
    private FormulaGuard() {}

    static String add(String text) {
        return needsGuard(text) ? "'" + text : text;
    }

    static String remove(String cell) {
        return cell.startsWith("'") && needsGuard(cell) ? cell.substring(1) : cell;
    }

    /** Looks past apostrophes, so that text which already seems guarded is guarded again and reads back whole. */
    private static boolean needsGuard(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\'' && c != ' ') {
                return "=+-@\t\r\n".indexOf(c) >= 0;
            }
        }
        return false;
    }
}
