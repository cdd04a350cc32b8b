package org.urnbench.internal.results;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.urnbench.internal.BadInput;

/** The line that names a file's columns, which also gives away its separator. Title lines may stand above it. */
final class CsvHeader {
    private static final String SEPARATORS = ",;\t|";
    private static final int MOST_LINES_ABOVE_HEADER = 50;
    private static final int NAMES_THAT_MAKE_A_HEADER = 3;

    private final String name;
    private final List<String> known;
    private final Map<String, Integer> columns = new LinkedHashMap<>();
    private final List<String> params = new ArrayList<>();
    private int bodyStart;
    private int width;
    private char separator;

    /** Finds the header in the text of the file of this name, by the columns that such a file is known to have. */
    CsvHeader(String name, String text, List<String> known) {
        this.name = name;
        this.known = known;
        findIn(text);
    }

    /** Where in the text the rows start. */
    int bodyStart() {
        return bodyStart;
    }

    /** The number of cells, up to the last that has a name. */
    int width() {
        return width;
    }

    char separator() {
        return separator;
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

    CSVParser parser(String lines) throws IOException {
        return CSVParser.parse(
                lines,
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreSurroundingSpaces(true)
                        .get());
    }

    private void findIn(String text) {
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
                    .map(CsvHeader::columnName)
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
}
