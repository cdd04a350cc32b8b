package org.urnbench.internal.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.DecodedText;

/** A result file being read, perhaps after a spreadsheet saved it with another separator, notation or encoding. */
final class CsvFile {
    private static final String SEPARATORS = ",;\t|";
    private static final int MOST_LINES_ABOVE_HEADER = 50;
    private static final int NAMES_THAT_MAKE_A_HEADER = 3;

    private final String name;
    private final String text;
    private final List<String> known;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final List<String> params = new ArrayList<>();
    private final Map<Object, Object> sharedValues = new HashMap<>();
    private int bodyStart;
    private int width;
    private char separator;
    private @Nullable Notation notation;

    private CsvFile(String name, byte[] bytes, Table<?> layout) {
        this.name = name;
        text = DecodedText.of(name, bytes).text();
        known = layout.columns().stream().map(Column::name).toList();
        findHeader();
        List<String> numeric = layout.columns().stream()
                .filter(column -> column.type() == Column.Type.NUMBER && columns.containsKey(column.name()))
                .map(Column::name)
                .toList();
        visit(row -> {
            for (int i = 0; i < numeric.size() && notation == null; i++) {
                notation = Notation.shownBy(row.cell(numeric.get(i)));
            }
            return notation == null;
        });
    }

    /** Any bytes give rows or a {@link BadInput} that names the line. */
    static <R> List<R> read(String name, byte[] bytes, Table<R> layout, Function<CsvRow, R> reader) {
        List<R> rows = new ArrayList<>();
        new CsvFile(name, bytes, layout).visit(row -> rows.add(reader.apply(row)));
        return rows;
    }

    /** Null when no number in the file gives it away. */
    @Nullable
    Notation notation() {
        return notation == null && separator == ',' ? Notation.DECIMAL_POINT : notation;
    }

    /** One object for all equal values, since a distribution may repeat them a million times. */
    <T> T shared(T value, Class<T> type) {
        return type.cast(sharedValues.computeIfAbsent(value, first -> first));
    }

    List<String> params() {
        return params;
    }

    boolean has(String column) {
        return columns.containsKey(column);
    }

    int indexOf(String column) {
        Integer index = columns.get(column);
        if (index == null) {
            throw new BadInput(name + ": the column '" + column + "' is missing");
        }
        return index;
    }

    /** A fault in the record that starts this far after the header. */
    BadInput fault(long offset, String problem) {
        return new BadInput(name + ":" + DecodedText.lineAt(text, bodyStart + (int) offset) + ": " + problem);
    }

    private void findHeader() {
        int start = 0;
        for (int line = 0; line < MOST_LINES_ABOVE_HEADER && start < text.length(); line++) {
            int end = start;
            while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
                end++;
            }
            String candidate = text.substring(start, end);
            start = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
            for (int i = 0; i < SEPARATORS.length(); i++) {
                separator = SEPARATORS.charAt(i);
                List<String> names = headerNames(candidate);
                if (names.stream().filter(known::contains).count() >= NAMES_THAT_MAKE_A_HEADER) {
                    bodyStart = start;
                    takeHeader(names);
                    return;
                }
            }
        }
        throw new BadInput(name + ": no header line with the columns "
                + String.join(", ", known.subList(0, NAMES_THAT_MAKE_A_HEADER))
                + " and so on, each in a cell of its own; save the file as CSV with its header");
    }

    private List<String> headerNames(String line) {
        try (CSVParser parser = parser(line)) {
            return parser.stream()
                    .flatMap(CSVRecord::stream)
                    .map(CsvFile::columnName)
                    .toList();
        } catch (IOException | UncheckedIOException notWithThisSeparator) {
            return List.of();
        }
    }

    /** Params keep their letter case, since k and K may both exist. */
    private static String columnName(String cell) {
        String written = CsvRow.trimmed(cell);
        int prefix = Tables.PARAM_PREFIX.length();
        return written.regionMatches(true, 0, Tables.PARAM_PREFIX, 0, prefix)
                ? Tables.PARAM_PREFIX + written.substring(prefix)
                : written.toLowerCase(Locale.ROOT).replace(' ', '_');
    }

    private void takeHeader(List<String> names) {
        for (int i = 0; i < names.size(); i++) {
            String column = names.get(i);
            boolean param = column.startsWith(Tables.PARAM_PREFIX);
            if ((param || known.contains(column)) && columns.put(column, i) != null) {
                throw new BadInput(name + ": the column '" + column + "' occurs twice; remove one");
            }
            if (param) {
                params.add(column.substring(Tables.PARAM_PREFIX.length()));
            }
            width = column.isEmpty() ? width : i + 1;
        }
    }

    /** Gives each row that is not blank to the visitor, for as long as that returns true. */
    private void visit(Predicate<CsvRow> visitor) {
        long linesRead = 0;
        try (CSVParser parser = parser(text.substring(bodyStart))) {
            for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
                CSVRecord record = records.next();
                linesRead = parser.getCurrentLineNumber();
                int filled = record.size();
                while (filled > 0 && CsvRow.trimmed(record.get(filled - 1)).isEmpty()) {
                    filled--;
                }
                if (filled > width) {
                    throw fault(
                            record.getCharacterPosition(),
                            "this row has " + filled + " cells, the header " + width
                                    + "; a decimal comma needs quotes around it, or semicolons between the cells");
                }
                if (filled > 0 && !visitor.test(new CsvRow(this, record))) {
                    return;
                }
            }
        } catch (IOException | UncheckedIOException e) {
            throw new BadInput(
                    name + ":" + (DecodedText.lineAt(text, bodyStart) + linesRead)
                            + ": a quote in this row is not closed, or text follows a closing quote",
                    e);
        }
    }

    private CSVParser parser(String lines) throws IOException {
        return CSVParser.parse(
                lines,
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreSurroundingSpaces(true)
                        .get());
    }
}
