package org.urnbench.random;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CPythonFixturesTest {
    @ParameterizedTest
    @ValueSource(strings = {"seeds.txt", "mixed.txt", "since-3.12.txt", "extremes.txt"})
    void givesWhatCPythonGave(String fixture) throws Exception {
        List<String> lines = lines(fixture);
        List<RecordedCall> calls = new ArrayList<>();
        PythonRandom random = new PythonRandom(1);
        for (String line : lines.subList(0, lines.size() - 1)) {
            RecordedCall call = RecordedCall.parse(line);
            calls.add(call);
            check(call, call.performOn(random));
        }
        String last = lines.get(lines.size() - 1);
        int repeats = Integer.parseInt(last.split(" ", -1)[1]);
        String digest = digestOfExactResults(calls, repeats, random);
        assertThat("repeat " + repeats + " = " + digest + " " + random.getrandbits(32))
                .isEqualTo(last);
    }

    @Test
    void writesPythonsState() throws IOException {
        PythonRandom random = new PythonRandom(42);
        random.randbytes(3000);
        random.random();
        assertThat(random.getstate()).isEqualTo(lines("state.txt").get(0));
    }

    @Test
    void goesOnFromPythonsState() throws IOException {
        List<String> lines = lines("state.txt");
        PythonRandom random = new PythonRandom(0);
        random.setstate(lines.get(0) + "\r\n");
        assertThat(random.random()).isEqualTo(Double.parseDouble(lines.get(1)));
    }

    @Test
    void keepsTheSpareGaussianAsPythonPrintsIt() throws IOException {
        List<String> lines = lines("state.txt");
        PythonRandom random = new PythonRandom(0);
        for (String spare : lines.subList(2, lines.size())) {
            String state = lines.get(0).replace("None", spare);
            random.setstate(state);
            assertThat(random.getstate()).isEqualTo(state);
            assertThat(random.gauss()).isCloseTo(Double.parseDouble(spare), within(0.0));
            assertThat(random.getstate()).isEqualTo(lines.get(0));
        }
    }

    private static void check(RecordedCall call, Object actual) {
        for (String result : call.results()) {
            if (actual instanceof Double value) {
                double expected = Double.parseDouble(result);
                if (call.exact() || expected == 0) {
                    // As boxes, which tell 0.0 from -0.0.
                    assertThat(actual).as(call.line()).isEqualTo(expected);
                } else {
                    assertThat(value).as(call.line()).isCloseTo(expected, within(1e-12 * Math.abs(expected)));
                }
            } else {
                assertThat(actual).as(call.line()).isEqualTo(result);
            }
        }
    }

    private static String digestOfExactResults(List<RecordedCall> calls, int repeats, PythonRandom random)
            throws Exception {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        for (int round = 0; round < repeats; round++) {
            for (RecordedCall call : calls) {
                Object result = call.performOn(random);
                if (call.exact()) {
                    Object bits = result instanceof Double value ? (Object) Double.doubleToLongBits(value) : result;
                    digest.update(bits.toString().getBytes(UTF_8));
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }

    private static List<String> lines(String fixture) throws IOException {
        try (InputStream in = CPythonFixturesTest.class.getResourceAsStream(fixture)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }
}
