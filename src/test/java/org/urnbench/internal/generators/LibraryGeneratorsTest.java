package org.urnbench.internal.generators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.BadInput;

class LibraryGeneratorsTest {
    /** {@link UserClassTest.Probe} under a context class loader that sees java.base alone. */
    static final class IsolatedProbe {
        public static void main(String[] names) {
            ClassLoader isolated = new URLClassLoader(new URL[0], null);
            Thread.currentThread().setContextClassLoader(isolated);
            UserClassTest.Probe.main(names);
            System.out.println(
                    "restored " + isolated.equals(Thread.currentThread().getContextClassLoader()));
        }

        private IsolatedProbe() {}
    }

    @Test
    void everyListedGeneratorIsFoundByItsIdAndRepeatsIfItSaysSo() {
        assertThat(Generators.all()).extracting(Generator::id).doesNotHaveDuplicates();
        assertThat(Generators.all()).allSatisfy(generator -> {
            assertThat(Generators.named(generator.id())).isEqualTo(generator);
            assertThat(generator.description()).isNotBlank();
            assertThat(generator.create(7).nextLong() == generator.create(7).nextLong())
                    .isEqualTo(generator.repeatable());
        });
        assertThat(Generators.all())
                .filteredOn(generator -> !generator.repeatable())
                .extracting(Generator::id)
                .containsExactly("SecureRandom", "ThreadLocalRandom");
    }

    @ParameterizedTest
    @CsvSource({
        "l64x256mixrandom, L64X256MixRandom",
        "SECURERANDOM, SecureRandom",
        "Commons:mt_64, commons:MT_64",
        "random, random",
        "RANDOM, Random",
        "java.util.Random, java.util.Random"
    })
    void aNameGivesItsOwnId(String typed, String id) {
        assertThat(Generators.named(typed).id()).isEqualTo(id);
    }

    @ParameterizedTest
    @CsvSource({
        "L64X256MixRandon, L64X256MixRandom",
        "secure-random, SecureRandom",
        "commons:XOROSHIRO_128_PP, commons:XO_RO_SHI_RO_128_PP",
        "SFC_64, commons:SFC_64",
        "common:KISS, commons:KISS",
        "Python, python"
    })
    void aMisspeltNameGetsASuggestion(String typed, String id) {
        assertThatThrownBy(() -> Generators.named(typed))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("did you mean '" + id + "'?");
    }

    @Test
    void thePrefixAloneEarnsNoSuggestion() {
        assertThatThrownBy(() -> Generators.named("commons:xyz")).hasMessageNotContaining("did you mean");
    }

    /** From scripts/fixtures/JdkStreams.java, which prints the same on JDK 17 and 25. */
    @ParameterizedTest
    @CsvSource({
        "L128X1024MixRandom, -2514564854266508770",
        "L128X128MixRandom, -9025177799201456715",
        "L128X256MixRandom, 3866984442487540390",
        "L32X64MixRandom, 5036554705130732192",
        "L64X1024MixRandom, 7457743580878248443",
        "L64X128MixRandom, 5531684184931028884",
        "L64X128StarStarRandom, -4690944697374451008",
        "L64X256MixRandom, -4974925125205231042",
        "Random, 6956253301711507090",
        "SplittableRandom, 9174345378151845787",
        "Xoroshiro128PlusPlus, -5734418116623766959",
        "Xoshiro256PlusPlus, 8702774976676408493",
    })
    void aSeedGivesTheJdksOwnStream(String name, long digest) {
        long found = 0;
        for (long seed : new long[] {0, 42, -1, Long.MIN_VALUE}) {
            RandomGenerator random =
                    Generators.named(name.toUpperCase(Locale.ROOT)).create(seed);
            for (int bound = 1; bound <= 10_000; bound++) {
                found = 31 * found + random.nextLong() + random.nextInt() + random.nextInt(bound * 200_000);
                found += random.nextLong(bound * 900_000_000_000_000L) + Double.doubleToLongBits(random.nextDouble());
            }
        }
        assertThat(found).isEqualTo(digest);
    }

    @Property(tries = 200, seed = "5")
    void commonsMakesItsOwnDraws(@ForAll RandomSource source, @ForAll long seed) {
        UniformRandomProvider own =
                source == RandomSource.TWO_CMRES_SELECT ? source.create(seed, 2, 3) : source.create(seed);
        RandomGenerator ours = Generators.named("commons:" + source).create(seed);
        assertThat(List.of(ours.nextLong(), ours.nextInt(), ours.nextInt(52), ours.nextLong(7), ours.nextDouble()))
                .isEqualTo(List.of(own.nextLong(), own.nextInt(), own.nextInt(52), own.nextLong(7), own.nextDouble()));
    }

    /** In a new JVM, since JDK 17 looks for its algorithms only once. */
    @ParameterizedTest
    @CsvSource({"xoshiro256pp", "Xoshiro256PlusPlus"})
    void anIsolatedContextClassLoaderHidesNoAlgorithm(String name) throws IOException {
        int first = Generators.named(name).create(42).nextInt(1000);
        assertThat(outputOf(System.getProperty("java.class.path"), IsolatedProbe.class, List.of(name)))
                .contains(name + " gives " + first, "restored true");
    }

    static String outputOf(String classPath, Class<?> main, List<String> names) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-cp", classPath, main.getName()));
        command.addAll(names);
        Process child = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(child.getInputStream().readAllBytes(), UTF_8);
    }
}
