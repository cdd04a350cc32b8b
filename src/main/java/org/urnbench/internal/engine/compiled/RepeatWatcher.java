package org.urnbench.internal.engine.compiled;

import org.urnbench.internal.engine.plain.LabelCounts;

/**
 * {@code distinct} or {@code most}. A few labels are bits in one word. Many are cells in an array that is never wiped:
 * a level rises instead, and a cell at or below it counts as empty. Labels beyond number go in a hash table.
 */
final class RepeatWatcher implements Watcher {
    private static final int MOST_CELLS = 1 << 17;

    private enum Form {
        BITS,
        CELLS,
        HASHED
    }

    private final Code code;
    private final boolean distinct;
    private final Form form;
    private final String result;
    private final String store;
    private final String level;
    private final String lastLevel;

    RepeatWatcher(Code code, int labels, boolean distinct) {
        this.code = code;
        this.distinct = distinct;
        form = distinct && labels <= Long.SIZE ? Form.BITS : labels <= MOST_CELLS ? Form.CELLS : Form.HASHED;
        result = code.variable("long");
        String hashed = LabelCounts.class.getName();
        store = switch (form) {
            case BITS -> "";
            case CELLS -> code.field("long[]", "new long[" + labels + "]");
            case HASHED -> code.field(hashed, "new " + hashed + "()");
        };
        level = form == Form.CELLS ? code.variable("long") : "";
        lastLevel = form == Form.CELLS ? code.field("long", "0L") : "";
        if (form == Form.CELLS) {
            code.beforeBatch(level + " = " + lastLevel + ";");
            code.afterBatch(lastLevel + " = " + level + " + " + result + ";");
        }
    }

    String value() {
        return form == Form.BITS ? "(long) Long.bitCount(" + result + ")" : result;
    }

    @Override
    public void clear() {
        if (form == Form.CELLS) {
            code.line(level + " += " + result + " + 1L;");
        } else if (form == Form.HASHED) {
            code.line(store + ".clear();");
        }
        code.line(result + " = 0L;");
    }

    @Override
    public void see(Ball ball) {
        if (form == Form.BITS) {
            code.line(result + " |= 1L << " + ball.map(label -> label, code) + ";");
            return;
        }
        String label = code.let("int", "(int) " + ball.map(id -> id, code));
        String cell = store + "[" + label + "]";
        if (form == Form.CELLS && distinct) {
            code.line(result + " += (" + cell + " - " + level + ") >>> 63; " + cell + " = " + level + ";");
            return;
        }
        String count = form == Form.CELLS
                ? code.let("long", "larger(" + cell + " - " + level + ", 0L) + 1L")
                : code.let("long", store + ".add(" + label + ", 1L)");
        if (form == Form.CELLS) {
            code.line(cell + " = " + level + " + " + count + ";");
        }
        code.line(result + " += (" + (distinct ? count + " - 2L" : result + " - " + count) + ") >>> 63;");
    }
}
