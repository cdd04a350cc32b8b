package org.urnbench.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnbench.internal.export.Python;

/** Literal values are NumPy's. */
class NumpyRandomTest {
    @Test
    void callsReadAsInNumpy() {
        NumpyGenerator rng = new NumpyGenerator(42).spawn(3).get(0);
        assertThat(rng.random()).isEqualTo(0.9167441575549085);
        assertThat(rng.integers(0, 6)).isEqualTo(3);
        assertThat(rng.normal(1.0, 2.0)).isEqualTo(1.0575757198502824);
        assertThat(rng.poisson(3.5)).isEqualTo(5);
        assertThat(rng.hypergeometric(30, 40, 25)).isEqualTo(12);
        assertThat(rng.permutation(6)).containsExactly(2, 4, 1, 3, 5, 0);
        assertThat(rng.choice(30, 4, false)).containsExactly(27, 13, 25, 5);
        assertThat(rng.choice(3, 4, true, new double[] {0.2, 0.3, 0.5})).containsExactly(0, 2, 2, 0);
    }

    @Test
    void fillsAnArray() {
        long[] dice = new long[8];
        new NumpyGenerator(42).integers(0, 6, dice);
        assertThat(dice).containsExactly(0, 4, 3, 2, 2, 5, 0, 4);
        new NumpyRandomState(42).randint(0, 6, dice);
        assertThat(dice).containsExactly(3, 4, 2, 4, 4, 1, 2, 2);
    }

    @Test
    void shufflesAnArray() {
        double[] values = {0, 1, 2, 3, 4};
        new NumpyGenerator(42).shuffle(values);
        assertThat(values).containsExactly(4, 2, 3, 1, 0);
        Arrays.sort(values);
        new NumpyRandomState(42).shuffle(values);
        assertThat(values).containsExactly(1, 4, 2, 0, 3);
    }

    @Test
    void aParallelStreamDrawsNoMoreThanItGives() {
        NumpyGenerator rng = new NumpyGenerator(42);
        assertThat(rng.ints(0, 6).parallel().limit(5).toArray()).containsExactly(0, 4, 3, 2, 2);
        assertThat(rng.longs(3, 0, 6).toArray()).containsExactly(5, 0, 4);
        NumpyRandomState legacy = new NumpyRandomState(42);
        assertThat(legacy.ints(0, 6).parallel().limit(5).toArray()).containsExactly(3, 4, 2, 4, 4);
        assertThat(legacy.longs(3, 0, 6).toArray()).containsExactly(1, 2, 2);
    }

    @Test
    void withoutASeedStreamsDiffer() {
        assertThat(Stream.<NumpyRandom>of(
                                new NumpyGenerator(),
                                new NumpyGenerator(),
                                new NumpyRandomState(),
                                new NumpyRandomState())
                        .map(NumpyRandom::nextLong))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(classes = {NumpyGenerator.class, NumpyRandomState.class, PythonRandom.class})
    void reflectionFromAnotherPackageReachesEveryMethod(Class<?> type) {
        assertThat(type.getMethods())
                .allSatisfy(method -> assertThat(method.getDeclaringClass().getModifiers())
                        .as(method.toString())
                        .matches(Modifier::isPublic));
    }

    @Test
    void serializationKeepsTheSparesAndTheChildrenSpawned() throws Exception {
        NumpyGenerator rng = new NumpyGenerator(42);
        rng.integers(6);
        rng.spawn(2);
        NumpyGenerator copy = (NumpyGenerator) copied(rng);
        assertThat(copy.getState()).isEqualTo(rng.getState()).contains("'has_uint32': 1");
        assertThat(copy.spawn(1).get(0).getState())
                .isEqualTo(new NumpyGenerator(42).spawn(3).get(2).getState());
        NumpyRandomState legacy = new NumpyRandomState(42);
        legacy.randn();
        assertThat(((NumpyRandomState) copied(legacy)).getState())
                .isEqualTo(legacy.getState())
                .contains(", 1, -0.13826430117");
    }

    @Test
    void numpyGoesOnFromJavasState(@TempDir Path folder) throws Exception {
        NumpyGenerator rng = new NumpyGenerator(7);
        rng.integers(6);
        NumpyRandomState legacy = new NumpyRandomState(7);
        legacy.randn();
        Python.Result result = Python.runWithNumpy("""
                import ast
                import numpy as np
                rng = np.random.default_rng()
                rng.bit_generator.state = ast.literal_eval("%s")
                np.random.set_state(ast.literal_eval("%s"))
                print(*rng.integers(0, 1000, 3), *np.random.randn(3))
                """.formatted(rng.getState(), legacy.getState()), folder);
        assertThat(result.err()).isEmpty();
        assertThat(Stream.of(result.out().strip().split(" "))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .containsExactly(
                        DoubleStream.concat(rng.ints(3, 0, 1000).asDoubleStream(), Arrays.stream(legacy.randn(3)))
                                .toArray(),
                        within(1e-12));
    }

    @Test
    void aRefusalNamesItsCauseAndDrawsNothing() {
        Map<String, Consumer<NumpyRandom>> calls = Map.of(
                "scale must not be negative, but is -0.0", r -> r.normal(0, -0.0),
                "the size must be at least 0, not -1", r -> r.poisson(1, -1),
                "no range from 0 up to 0", r -> r.nextInt(0),
                "p must sum to 1, not 0.75", r -> r.choice(2, new double[] {0.5, 0.25}),
                "p[1] must be 0 or more, not NaN", r -> r.choice(2, new double[] {1, Double.NaN}),
                "cannot choose 4 without replacement from a population of 3", r -> r.choice(3, 4, false),
                "nsample must be at most 10, not 11", r -> r.hypergeometric(5, 5, 11),
                "ngood must be at most", r -> r.hypergeometric(Long.MAX_VALUE - 1, 0, 30),
                "pvals[0] must be from 0 to 1, not 2.0", r -> r.multinomial(5, new double[] {2}),
                "a seed must be", r -> r.setSeed(-1));
        for (NumpyRandom random : List.<NumpyRandom>of(new NumpyGenerator(1), new NumpyRandomState(1))) {
            String before = new NumpyCalls(random).state();
            calls.forEach((cause, call) -> assertThatIllegalArgumentException()
                    .isThrownBy(() -> call.accept(random))
                    .withMessageStartingWith(cause));
            assertThat(new NumpyCalls(random).state()).isEqualTo(before);
        }
    }

    @Test
    void aFaultyStateNamesThePlaceAndChangesNothing() {
        NumpyGenerator rng = new NumpyGenerator(1);
        String modern = new NumpyGenerator(2).getState();
        NumpyRandomState legacy = new NumpyRandomState(1);
        String old = new NumpyRandomState(2).getState();
        assertEachRefused(
                rng::setState,
                "",
                old,
                modern.replace("PCG64", "PCG64DXSM"),
                modern.replaceFirst("'inc': \\d+", "'inc': " + Pcg64.PERIOD),
                modern.replace("'inc': ", "'inc': " + "9".repeat(1_000_000)),
                modern.replace("'inc': ", "'inc': -"),
                modern.replace("'has_uint32': 0", "'has_uint32': 2"),
                modern.replace("'uinteger': 0", "'uinteger': 4294967296"),
                modern + "}");
        assertEachRefused(
                legacy::setState,
                modern,
                new PythonRandom(2).getstate(),
                old.replace("[2, ", "["),
                old.replace("[2, ", "[2, ..., "),
                old.replace("], 624", "], 625"),
                old.replace("0.0)", "nan)"),
                old + ")");
        assertThat(rng.getState()).isEqualTo(new NumpyGenerator(1).getState());
        assertThat(legacy.getState()).isEqualTo(new NumpyRandomState(1).getState());
    }

    @Property(tries = 300, seed = "1")
    void anArrayIsItsCallRepeated(
            @ForAll boolean legacy,
            @ForAll @IntRange(max = 3) int wordsBefore,
            @ForAll long low,
            @ForAll @IntRange(min = 1, max = 63) int rangeBits,
            @ForAll long range,
            @ForAll @IntRange(max = 700) int size) {
        long high = low + (range >>> (64 - rangeBits)) + 1;
        Assume.that(low < high);
        NumpyRandom atOnce = legacy ? new NumpyRandomState(size) : new NumpyGenerator(size);
        NumpyRandom singly = legacy ? new NumpyRandomState(size) : new NumpyGenerator(size);
        assertThat(atOnce.ints(wordsBefore).toArray())
                .isEqualTo(singly.ints(wordsBefore).toArray());
        assertThat(atOnce.between(low, high, size))
                .isEqualTo(LongStream.generate(() -> singly.nextLong(low, high))
                        .limit(size)
                        .toArray());
        assertThat(new NumpyCalls(atOnce).state()).isEqualTo(new NumpyCalls(singly).state());
        assertThat(atOnce.random(size)).isEqualTo(singly.doubles(size).toArray());
        assertThat(atOnce.normal(1, 2, size))
                .isEqualTo(DoubleStream.generate(() -> singly.normal(1, 2))
                        .limit(size)
                        .toArray());
        assertThat(new NumpyCalls(atOnce).state()).isEqualTo(new NumpyCalls(singly).state());
    }

    @Property(tries = 100, seed = "2")
    void advancingIsDrawing(@ForAll @IntRange int seed, @ForAll @IntRange(max = 2000) int steps) {
        NumpyGenerator drawn = new NumpyGenerator(seed);
        drawn.random(steps);
        assertThat(new NumpyGenerator(seed).advance(steps).getState()).isEqualTo(drawn.getState());
        assertThat(drawn.advance(-steps).getState()).isEqualTo(new NumpyGenerator(seed).getState());
    }

    private static void assertEachRefused(Consumer<String> setState, String... texts) {
        for (String text : texts) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> setState.accept(text))
                    .withMessageMatching(".*expected .* at character \\d+");
        }
    }

    private static Object copied(Object random) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(random);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            return in.readObject();
        }
    }
}
