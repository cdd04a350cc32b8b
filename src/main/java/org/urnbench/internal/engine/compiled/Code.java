package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.graph.Work;

/** The source of a generated class as it grows. Only numbers from a model go into it, never its text. */
final class Code {
    /** The JIT leaves a method of 8,000 bytes alone, and this many characters stay under that. */
    static final int METHOD_CHARACTERS = 15_000;

    /** Past these a class would break the JVM's limits, or take too long to compile. */
    private static final int LONGEST_METHOD = 6 * METHOD_CHARACTERS;

    private static final int MOST_NAMES = 20_000;
    private static final int MOST_TABLE_CELLS = 1 << 21;

    private static final Pattern NAME = Pattern.compile("v[0-9]+");

    private final boolean split;
    private final List<Object> tables = new ArrayList<>();
    private final List<Supplier<BadInput>> faults = new ArrayList<>();
    private final StringBuilder members = new StringBuilder();
    private final StringBuilder locals = new StringBuilder();
    private final StringBuilder resets = new StringBuilder();
    private final StringBuilder afterBatch = new StringBuilder();
    private final StringBuilder trial = new StringBuilder();
    private final List<Supplier<String>> lines = new ArrayList<>();
    private final Map<String, String> tableNames = new HashMap<>();
    private final Map<String, String> shared = new HashMap<>();
    private int pendingCharacters;
    private int names;
    private int tableCells;

    /** With {@code split}, a trial is spread over several methods, and its variables are fields. */
    Code(boolean split) {
        this.split = split;
    }

    boolean isSplit() {
        return split;
    }

    static String literal(long value) {
        return value < 0 ? "(" + value + "L)" : value + "L";
    }

    /** A statement that copies the first cells of one array over those of another. */
    static String copy(String from, String to, int cells) {
        return "System.arraycopy(" + from + ", 0, " + to + ", 0, " + cells + ");";
    }

    String name() {
        if (names == MOST_NAMES) {
            throw new Work.Exhausted();
        }
        return "v" + names++;
    }

    /** A variable that lasts for a batch, starting at 0. */
    String variable(String type) {
        String name = name();
        if (split) {
            members.append(type + " " + name + ";\n");
            shared.put(name, type);
        }
        locals.append((split ? "" : type + " ") + name + " = 0;\n");
        return name;
    }

    /** A variable that lasts for a block, and gets its value anew at the start of each. An array stays the same one. */
    String field(String type, String initial) {
        String name = name();
        members.append(type + " " + name + ";\n");
        resets.append(name + " = " + initial + ";\n");
        if (!split && type.endsWith("[]")) {
            locals.append(type + " " + name + " = this." + name + ";\n");
        }
        return name;
    }

    /** A variable that lasts for a block, starting at 0, and is a local during each batch. */
    String lasting(String type) {
        String name = variable(type);
        String kept = field(type, "0");
        beforeBatch(name + " = " + kept + ";");
        afterBatch(kept + " = " + name + ";");
        return name;
    }

    /** Names a value for the rest of the current block of code. */
    String let(String type, String value) {
        String name = name();
        line(type + " " + name + " = " + value + ";");
        return name;
    }

    String table(long[] cells) {
        String key = Arrays.toString(cells);
        if (!tableNames.containsKey(key)) {
            tableNames.put(key, table("long[]", cells, cells.length));
        }
        return Objects.requireNonNull(tableNames.get(key));
    }

    /** A cell of a constant table. The mask changes no index; it lets the JIT drop the bounds check. */
    String lookUp(long[] cells, String index) {
        int length = Integer.highestOneBit(2 * cells.length - 1);
        return table(Arrays.copyOf(cells, length)) + "[(int) " + index + " & " + (length - 1) + "]";
    }

    String table(byte[] cells) {
        return table("byte[]", cells, cells.length / Integer.BYTES);
    }

    String table(int[] cells) {
        return table("int[]", cells, cells.length);
    }

    private String table(String type, Object cells, int length) {
        tableCells += Math.max(length, 1 << 9);
        if (tableCells > MOST_TABLE_CELLS) {
            throw new Work.Exhausted();
        }
        String name = name();
        members.append("static final " + type + " " + name + " = (" + type + ") table(" + LoopClass.NAME
                + ".class.getClassLoader(), " + tables.size() + ");\n");
        tables.add(cells);
        return name;
    }

    /** A statement that throws the fault. */
    String raise(Supplier<BadInput> fault) {
        faults.add(fault);
        return "throw fault(" + (faults.size() - 1) + ");";
    }

    void line(String text) {
        pendingCharacters += text.length();
        if (pendingCharacters > LONGEST_METHOD) {
            throw new Work.Exhausted();
        }
        lines.add(() -> text);
    }

    /** A line that depends on code still to come, up to the next {@link #endMethod}. */
    void later(Supplier<String> text) {
        pendingCharacters += 60;
        lines.add(text);
    }

    void beforeBatch(String text) {
        locals.append(text).append('\n');
    }

    void afterBatch(String text) {
        afterBatch.append(text).append('\n');
    }

    /** Whether the code so far should become a method of its own at the next point where no local is in use. */
    boolean wantsBreak() {
        return split && pendingCharacters > METHOD_CHARACTERS / 2;
    }

    void endMethod() {
        StringBuilder body = new StringBuilder();
        for (Supplier<String> line : lines) {
            body.append(line.get()).append('\n');
        }
        lines.clear();
        pendingCharacters = 0;
        if (split) {
            String method = name();
            members.append(
                    "final void " + method + "(RandomGenerator random, int trial) {\n" + onLocalCopies(body) + "}\n");
            trial.append(method + "(random, trial);\n");
        } else {
            trial.append(body);
        }
    }

    /** Locals of the same names hide the fields that the body uses, so that it can keep them in registers. */
    private String onLocalCopies(CharSequence body) {
        StringBuilder before = new StringBuilder();
        StringBuilder after = new StringBuilder();
        NAME.matcher(body)
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(shared::containsKey)
                .forEach(name -> {
                    before.append(shared.get(name) + " " + name + " = this." + name + ";\n");
                    after.append("this." + name + " = " + name + ";\n");
                });
        return before.toString() + body + after;
    }

    /** The length of the main method. */
    int length() {
        return locals.length() + trial.length() + afterBatch.length();
    }

    String source() {
        if (length() + resets.length() > 2 * LONGEST_METHOD) {
            throw new Work.Exhausted();
        }
        return "import java.util.random.RandomGenerator;\n"
                + "public final class " + LoopClass.NAME + " extends " + TrialLoop.class.getName() + " {\n" + members
                + "protected void reset() {\n" + resets + "}\n"
                + "protected void run(RandomGenerator random, int trials) {\n" + locals
                + "for (int trial = 0; trial < trials; trial++) {\n" + trial + "}\n" + afterBatch + "}\n}\n";
    }

    List<Object> tables() {
        return tables;
    }

    List<Supplier<BadInput>> faults() {
        return faults;
    }
}
