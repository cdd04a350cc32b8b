package org.urnbench.internal.results;

import java.math.BigDecimal;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of a result file: its name, and its cell for each row, which is null when unknown. */
record Column<R>(String name, Type type, Function<R, @Nullable Object> value) {
    enum Type {
        /** May come from a user, so a spreadsheet must not run it. */
        TEXT,
        /** Our own text, which stays as it is even when it starts with a minus sign. */
        FRACTION,
        NUMBER
    }

    static <R> Column<R> text(String name, Function<R, @Nullable Object> value) {
        return new Column<>(name, Type.TEXT, value);
    }

    static <R> Column<R> number(String name, Function<R, @Nullable Object> value) {
        return new Column<>(name, Type.NUMBER, value);
    }

    @Nullable
    String cell(R row) {
        Object cell = value.apply(row);
        if (cell instanceof Double number) {
            return Double.isFinite(number) ? Decimals.text(number) : null;
        }
        if (cell instanceof BigDecimal number) {
            return Decimals.text(number);
        }
        return cell == null || cell.equals("") ? null : cell.toString();
    }
}
