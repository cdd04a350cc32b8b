package org.urnbench.internal.yaml;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.model.Model;

class OrdinaryFilesTest {
    private static final String PLAIN = """
            title: Café 🎲
            urns:
              vase: {crème: 1000, 赤: 2, light blue: 3}
            steps:
              pick:
                from: vase
                draw: 2
            ask: crème + 赤 == count("light blue")
            """;

    private static final String JSON = """
            {
            \t"title":"Caf\\u00e9 \\ud83c\\udfb2",
            \t"urns": {"vase": {"cr\\u00e8me":1000, "赤": 2, "light blue": 3}},
            \t"steps": {
            \t\t"pick": {"from": "vase", "draw": 2}
            \t},
            \t"ask": "cr\\u00e8me + \\u8d64 == count(\\"light blue\\")"
            }""";

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        return Stream.of(
                PLAIN.replace("\n", "\r\n"),
                PLAIN.replace("\n", "\r"),
                PLAIN.replace("\n", "  \t \n\t\n"),
                PLAIN.replace("\n", " # note: “x”, 1,000\n\t# more\n"),
                PLAIN.replace(": ", ":\t"),
                PLAIN.replace("  ", "     "),
                PLAIN.replace(" + ", "\u00A0+\n  "),
                PLAIN.replace("1000", "1_000"),
                PLAIN.replace("1000", "'1000'"),
                PLAIN.replace("1000", "!!int 1e3"),
                PLAIN.replace("赤: 2", "赤: &two 2").replace("draw: 2", "draw: *two"),
                PLAIN.replace("title", "TITLE")
                        .replace("urns", "Urns")
                        .replace("from", "FROM")
                        .replace("ask", "Ask"),
                PLAIN.replace("{crème", "{cre\u0300me"),
                Normalizer.normalize(PLAIN, Normalizer.Form.NFD),
                PLAIN.strip(),
                PLAIN.indent(2),
                "---\n" + PLAIN + "...\n",
                "%YAML 1.1\n---\n" + PLAIN + "---\n",
                "params:\ndice:\n" + PLAIN,
                "#" + "🎲".repeat(3000) + "\n" + PLAIN,
                JSON,
                JSON.replace("\n", "").replace("\t", ""));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingGivesTheSameModel(String text) throws IOException {
        assertSameModel(text.getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyUnicodeFormWorksWithAndWithoutItsMark(String charset) throws IOException {
        assertSameModel(PLAIN.getBytes(Charset.forName(charset)));
        assertSameModel(("\uFEFF" + PLAIN.replace("\n", "\r\n")).getBytes(Charset.forName(charset)));
    }

    @Test
    void keysIgnoreATurkishLocale() throws IOException {
        Locale original = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag("tr"));
            assertSameModel(PLAIN.replace("title", "TITLE").getBytes(StandardCharsets.UTF_8));
        } finally {
            Locale.setDefault(original);
        }
    }

    @Test
    void windows1252IsNamedWithItsLine() {
        byte[] bytes = "title: x\r\nurns: {u: [crème]}".getBytes(Charset.forName("windows-1252"));
        assertThatThrownBy(() -> read(bytes))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("model.yaml:2: ", "Windows-1252");
    }

    @Test
    void labelsThatOnlyLookLikeSlipsAreKept() {
        Model model = Models.parse("""
                urns: {u: [100,200,300], v: ["red:2", "1..6", "a;b", 12:30, "a\tb", null, ~, $5]}
                steps: {s: {from: u}}
                ask: {"given": n}
                """);
        assertThat(IntStream.range(0, model.labels().size()).mapToObj(model.labels()::text))
                .containsExactly("100", "200", "300", "red:2", "1..6", "a;b", "12:30", "a\tb", "null", "~", "$5");
    }

    private void assertSameModel(byte[] bytes) throws IOException {
        Model model = read(bytes);
        assertThat(model.title()).isEqualTo("Café 🎲");
        assertThat(Shown.expr(model, model.questions().get(0).ask()))
                .isEqualTo("((COUNT@0[crème] + COUNT@0[赤]) == COUNT@0[light blue])");
        assertThat(Shown.model(model)).isEqualTo(Shown.model(Models.parse(PLAIN)));
    }

    private Model read(byte[] bytes) throws IOException {
        return ModelFile.of(Files.write(folder.resolve("model.yaml"), bytes)).model(Map.of());
    }
}
