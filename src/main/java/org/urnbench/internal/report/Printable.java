package org.urnbench.internal.report;

/** Makes a user's text safe to show: it cannot move the cursor, break a line or turn the writing direction. */
public final class Printable {
    private Printable() {}

    /** Line breaks and tabs become spaces, and other control characters their escapes. */
    public static String text(String raw) {
        StringBuilder shown = new StringBuilder(raw.length());
        for (int i = 0; i < raw.length(); i++) {
            char c = raw.charAt(i);
            if (c == '\n' || c == '\r' || c == '\t' || c == 0x2028 || c == 0x2029) {
                shown.append(' ');
            } else if (Character.isISOControl(c) || (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append("\\u").append(Integer.toHexString(0x10000 + c).substring(1));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** In terminal cells: none for an accent, two for an East Asian character or an emoji. */
    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            int type = Character.getType(c);
            if (type != Character.NON_SPACING_MARK && type != Character.FORMAT) {
                width += isWide(c) ? 2 : 1;
            }
        }
        return width;
    }

    private static boolean isWide(int c) {
        return (c >= 0x2e80 && c <= 0xa4cf)
                || (c >= 0xac00 && c <= 0xd7a3)
                || (c >= 0xff01 && c <= 0xff60)
                || (c >= 0x1f300 && c <= 0x1faff)
                || (c >= 0x20000 && c <= 0x3fffd);
    }
}
