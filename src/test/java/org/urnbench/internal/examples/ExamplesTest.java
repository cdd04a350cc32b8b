package org.urnbench.internal.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.urnbench.internal.BadInput;

/** The expected values are all those that the exercises print, in their order. */
class ExamplesTest {
    @Test
    void urns() {
        assertThat(results("urns"))
                .containsExactly(
                        "[['rood', 'rood', 'groen', 'groen', 'groen', 'blauw'], ['rood', 'rood', 'rood', 'blauw', 'blauw']]",
                        "(0, 3, 'groen')",
                        "(1, 1, 'rood')",
                        "[['rood', 'rood', 'groen', 'groen', 'groen', 'blauw'], ['rood', 'rood', 'blauw', 'blauw']]",
                        "0.6",
                        "0.266",
                        "0.2023");
    }

    @Test
    void dice() {
        assertThat(results("dice"))
                .containsExactly(
                        "blauw",
                        "geel",
                        "zwart",
                        "oranje",
                        "4",
                        "5",
                        "1",
                        "?",
                        "5 1 4 roze blauw groen",
                        "? 1 5 blauw groen groen",
                        "5 2 3 blauw roze blauw",
                        "4 3 1 groen geel roze",
                        "268");
    }

    @Test
    void eureka() throws IOException {
        try (InputStream in = ExamplesTest.class.getResourceAsStream("eureka-results.txt")) {
            assertThat(results("eureka"))
                    .isEqualTo(new String(in.readAllBytes(), UTF_8).lines().toList());
        }
    }

    @Test
    void allHasEachInTurn() {
        assertThat(Examples.all()).containsSubsequence("\n0.2023\n", "\n268\n", "\nAssertionError: ongeldige zet\n");
    }

    @Test
    void anUnknownNameGetsTheChoices() {
        assertThatThrownBy(() -> Examples.of("cards"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("urns, dice, eureka");
    }

    private static List<String> results(String name) {
        return Examples.of(name)
                .lines()
                .filter(line -> !line.startsWith("#") && !line.startsWith(">>>"))
                .toList();
    }
}
