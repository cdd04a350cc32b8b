package org.urnbench.internal.engine.compiled.source;

import java.lang.reflect.Array;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Span;

/**
 * The source of a generated class as it grows. Only numbers from a model go into it, never its text. In a template each
 * {@code $} stands for the next argument, and a {@link Long} becomes a long literal.
 */
public final class Code {
    public static final String ALL_BITS = "(-1L)";

    /** A condition that holds. Janino would refuse what {@code true} makes unreachable. */
    public static final String ALWAYS = "always()";

    private static final int MOST_TABLE_CELLS = 1 << 21;

    /** A statement, or the head of a block. */
    public static final class Line {
        String text;
        final @Nullable Line parent;
        final List<Line> body = new ArrayList<>();
        boolean isBlock;
        boolean repeats;

        /** The block that follows {@code else}. */
        @Nullable
        Line otherwise;

        private Line(String text, @Nullable Line parent) {
            this.text = text;
            this.parent = parent;
        }

        public void rewrite(String template, Object... arguments) {
            text = fill(template, arguments);
        }
    }

    final List<Object> constants = new ArrayList<>();
    final List<TrialLoop.Raised> faults = new ArrayList<>();
    final StringBuilder members = new StringBuilder();
    final Line resets = new Line("", null);
    final Line prologue = new Line("", null);
    final Line batch = new Line("", null);
    final Line epilogue = new Line("", null);
    private final Map<Object, String> constantNames = new HashMap<>();
    private final int longest;
    private Line scope = batch;
    private @Nullable String mask;
    private int length;
    private int names;
    private int joins;
    private long tableCells;

    /** Writing more characters than this throws {@link Declined}. */
    public Code(int longest) {
        this.longest = longest;
    }

    public static String literal(long value) {
        return value < 0 ? "(" + value + "L)" : value + "L";
    }

    /** Null unless the code is a long literal. */
    public static @Nullable Long valueOf(String code) {
        String bare = code.startsWith("(-") && code.endsWith("L)") ? code.substring(1, code.length() - 1) : code;
        return bare.endsWith("L") && Character.isDigit(bare.charAt(bare.startsWith("-") ? 1 : 0)) && !bare.contains(" ")
                ? Long.valueOf(bare.substring(0, bare.length() - 1))
                : null;
    }

    public static String fill(String template, Object... arguments) {
        StringBuilder text = new StringBuilder();
        int from = 0;
        for (Object argument : arguments) {
            int at = template.indexOf('$', from);
            text.append(template, from, at).append(argument instanceof Long value ? literal(value) : argument);
            from = at + 1;
        }
        return text.append(template, from, template.length()).toString();
    }

    public String name() {
        return "v" + names++;
    }

    public Line line(String template, Object... arguments) {
        return add(scope, fill(template, arguments));
    }

    private Line add(Line block, String text) {
        length += text.length();
        if (length > longest) {
            throw Declined.overBudget("its code would take too long to compile");
        }
        Line line = new Line(text, block);
        block.body.add(line);
        return line;
    }

    /** A line that does not count towards the length, which decides how far code is unrolled and so what a seed gives. */
    public void uncountedLine(String template, Object... arguments) {
        scope.body.add(new Line(fill(template, arguments), scope));
    }

    /** Names a long for the rest of the current block. No jump passes a local of another type, which confuses Janino. */
    public String let(String template, Object... arguments) {
        String name = name();
        line("long $ = $;", name, fill(template, arguments));
        return name;
    }

    /** Joins any number of longs by an operator, in lines that stay short. */
    public String join(String operator, List<String> parts) {
        String result = parts.isEmpty() ? "0L" : parts.get(0);
        for (int from = 1; from < parts.size(); from += 8) {
            result = let(result
                    + operator
                    + String.join(operator, parts.subList(from, Math.min(parts.size(), from + 8))));
        }
        return result;
    }

    /** Without a branch, which random data would defeat, unless the span of both is not safe. */
    public String extreme(boolean larger, String a, String b, Span both) {
        String method = larger ? "Math.max" : "Math.min";
        // The JIT has branch-free min and max for ints only.
        if (both.low() >= Integer.MIN_VALUE && both.high() <= Integer.MAX_VALUE) {
            return let("$((int) $, (int) $)", method, a, b);
        }
        return let("$($, $)", both.isSafe() ? (larger ? "larger" : "smaller") : method, a, b);
    }

    public void block(String head, Runnable body) {
        write(line(head), false, body);
    }

    /** Breaks out of a labelled block, after some code that only this way runs. No paths meet here. */
    public void leaveIf(String condition, Runnable first, String label) {
        int before = joins;
        block(fill("if ($)", condition), () -> {
            first.run();
            line("break $;", label);
        });
        joins = before;
    }

    public void loop(String head, Runnable body) {
        joins++;
        write(line(head), true, body);
    }

    public void branch(String condition, Runnable then, Runnable otherwise) {
        Line first = line("if ($)", condition);
        write(first, false, then);
        first.otherwise = new Line("else", scope);
        write(first.otherwise, false, otherwise);
    }

    private void write(Line head, boolean repeats, Runnable body) {
        Line outer = scope;
        head.isBlock = true;
        head.repeats = repeats;
        scope = head;
        body.run();
        scope = outer;
        joins++;
    }

    /** Writes before the labelled blocks that this place lies in, so that the names outlive them. */
    public <T> T beforeLabels(Supplier<T> writer) {
        Line inner = scope;
        Line parent = inner.parent;
        if (parent == null || !inner.text.endsWith(":")) {
            return writer.get();
        }
        scope = parent;
        parent.body.remove(parent.body.size() - 1);
        T written = beforeLabels(writer);
        parent.body.add(inner);
        scope = inner;
        return written;
    }

    /** Whether a name from that line is in scope, and this place runs at most once for each run of the line. */
    public boolean follows(Line earlier) {
        Line block = scope;
        while (block != null && !block.equals(earlier.parent) && !block.repeats) {
            block = block.parent;
        }
        return block != null && block.equals(earlier.parent);
    }

    /** Changes wherever two paths meet. */
    public int joins() {
        return joins;
    }

    /** Null, or a long with all bits set where the code that is being written takes effect, and none where not. */
    public @Nullable String mask() {
        return mask;
    }

    public void setMask(@Nullable String newMask) {
        mask = newMask;
    }

    public boolean isMasked() {
        return mask != null && !mask.equals(ALL_BITS);
    }

    /** This and the next three methods heed the mask. */
    public void assign(String variable, String value) {
        if (!isMasked()) {
            line("$ = $;", variable, value);
        } else if (value.equals("0L")) {
            line("$ &= ~$;", variable, "" + mask);
        } else {
            line("$ ^= ($ ^ $) & $;", variable, variable, value, "" + mask);
        }
    }

    public void increase(String variable, String amount) {
        line("$ += $$;", variable, amount, isMasked() ? " & " + mask : "");
    }

    public void decrease(String variable, String amount) {
        line("$ -= $$;", variable, amount, isMasked() ? " & " + mask : "");
    }

    public void raiseIf(String condition, Supplier<BadInput> fault) {
        line("if ($) $", isMasked() ? Code.fill("$ != 0L && $", "" + mask, condition) : condition, raise(fault));
    }

    /** A statement that throws the fault. */
    public String raise(Supplier<BadInput> fault) {
        return raise("0L", (maxDraws, left) -> fault.get());
    }

    /** The same for a fault that depends on the limit on draws, and on a long with what is left of it. */
    public String raise(String left, TrialLoop.Raised fault) {
        faults.add(fault);
        return fill("throw fault($, $);", faults.size() - 1, left);
    }

    /** A variable that lasts for a batch. */
    public String variable(String type, String initial) {
        String name = name();
        add(prologue, fill("$ $ = $;", type, name, initial));
        return name;
    }

    /** A variable that gets its value at the start of each block of trials, and is a local during each batch. */
    public String lasting(String type, String template, Object... arguments) {
        String field = name();
        members.append(fill("$ $;\n", type, field));
        add(resets, field + " = " + fill(template, arguments) + ";");
        String local = variable(type, field);
        afterBatch("$ = $;", field, local);
        return local;
    }

    /** An object of which each kernel makes one, and keeps it. */
    public <T> String instance(Class<T> type, Supplier<T> maker) {
        String field = name();
        members.append(fill("$ $;\n", type.getCanonicalName(), field));
        add(
                resets,
                fill(
                        "if ($ == null) $ = ($) $.get();",
                        field,
                        field,
                        type.getCanonicalName(),
                        constant(Supplier.class, maker)));
        return field;
    }

    public void beforeBatch(String template, Object... arguments) {
        add(prologue, fill(template, arguments));
    }

    public void afterBatch(String template, Object... arguments) {
        add(epilogue, fill(template, arguments));
    }

    /** A static final field, which the JIT treats as a constant. */
    public String constant(Class<?> type, Object value) {
        return constantNames.computeIfAbsent(value instanceof long[] cells ? LongBuffer.wrap(cells) : value, unused -> {
            tableCells += value instanceof long[] cells ? cells.length : 0;
            return declare(type, value);
        });
    }

    private String declare(Class<?> type, Object value) {
        String name = name();
        String typeName = type.getCanonicalName();
        members.append(fill(
                "static final $ $ = ($) constant($.class, $);\n",
                typeName,
                name,
                typeName,
                LoopClass.NAME,
                constants.size()));
        constants.add(value);
        return name;
    }

    public String table(long[] cells) {
        return constant(long[].class, cells);
    }

    public boolean hasRoomForTables() {
        return tableCells < MOST_TABLE_CELLS;
    }

    /** A cell of a constant table. With its index masked, the JIT drops the bounds check. */
    public String lookUp(long[] cells, String index) {
        int padded = Integer.highestOneBit(2 * cells.length - 1);
        return let("$[(int) $ & $]", narrowTable(Arrays.copyOf(cells, padded)), index, padded - 1);
    }

    /** In the smallest type that holds its cells, so that more of it stays in the cache. */
    private String narrowTable(long[] cells) {
        long sizes = Arrays.stream(cells).map(cell -> cell ^ cell >> 63).reduce(0, (a, b) -> a | b);
        if (sizes > Integer.MAX_VALUE) {
            return table(cells);
        }
        return constantNames.computeIfAbsent(List.of(LongBuffer.wrap(cells)), unused -> {
            Object narrow = Array.newInstance(
                    sizes <= Byte.MAX_VALUE ? byte.class : sizes <= Short.MAX_VALUE ? short.class : int.class,
                    cells.length);
            for (int i = 0; i < cells.length; i++) {
                if (narrow instanceof byte[] bytes) {
                    bytes[i] = (byte) cells[i];
                } else if (narrow instanceof short[] shorts) {
                    shorts[i] = (short) cells[i];
                } else {
                    ((int[]) narrow)[i] = (int) cells[i];
                }
            }
            tableCells += cells.length;
            return declare(narrow.getClass(), narrow);
        });
    }

    /** The class, in methods of about so many characters at most. */
    public String source(int longestMethod) {
        return new MethodSplitter(longestMethod).source(this);
    }

    int length() {
        return length;
    }
}
