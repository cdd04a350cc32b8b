package org.urnbench.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** What a command gave. */
record Ran(int code, String out, String err) {
    /** Runs the words of {@code line}, and then the others as they stand, in this process. */
    static Ran inProcess(String line, Object... more) {
        return on(null, line, more);
    }

    static Ran on(Cluster cluster, String line, Object... more) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int code = Main.execute(words(line, more), new Shell(out, err), cluster);
        return new Ran(code, out.toString(UTF_8), err.toString(UTF_8));
    }

    static List<String> words(String line, Object... more) {
        List<String> words = new ArrayList<>(line.isEmpty() ? List.of() : List.of(line.split(" ", -1)));
        for (Object word : more) {
            words.add(word.toString());
        }
        return words;
    }

    Ran succeeded() {
        assertThat(code).as(err).isZero();
        return this;
    }

    /** Ended with this code and one line that holds all these parts. */
    void failed(int expected, String... parts) {
        assertThat(code).as(err).isEqualTo(expected);
        assertThat(err).startsWith("urnbench: ").contains(parts).hasLineCount(1).doesNotContain("Exception");
    }

    List<String> column(String name) {
        return column(out, name);
    }

    static List<String> column(Path csv, String name) throws IOException {
        return column(Files.readString(csv), name);
    }

    private static List<String> column(String csv, String name) {
        try (CSVParser parser =
                CSVParser.parse(csv, CSVFormat.RFC4180.builder().setHeader().get())) {
            return parser.stream().map(row -> row.get(name)).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
