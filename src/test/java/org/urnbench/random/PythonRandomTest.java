package org.urnbench.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.LinkedList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** Literal values are CPython's. */
class PythonRandomTest {
    @Test
    void constructorsSeedAsPythonDoes() {
        assertThat(new PythonRandom(-42).getrandbits(32)).isEqualTo(2746317213L);
        assertThat(new PythonRandom(BigInteger.ONE.shiftLeft(64)).getrandbits(32))
                .isEqualTo(4198958755L);
        assertThat(new PythonRandom("a").getrandbits(32)).isEqualTo(1168357962L);
        assertThat(new PythonRandom(new byte[] {'a'}).getrandbits(32)).isEqualTo(1168357962L);
        assertThat(new PythonRandom(-1.0).getrandbits(32)).isEqualTo(563479156L);
    }

    @Test
    void withoutASeedStreamsDiffer() {
        PythonRandom reseeded = new PythonRandom(1);
        reseeded.seed();
        assertThat(Stream.of(new PythonRandom(), new PythonRandom(), new PythonRandom(1), reseeded)
                        .map(PythonRandom::getstate))
                .doesNotHaveDuplicates();
    }

    @Test
    void theJdksOwnHelpersGivePythonsValues() {
        assertThat(new PythonRandom(42).ints(6, 0, 6)).containsExactly(5, 0, 0, 5, 2, 1);
        byte[] bytes = new byte[5];
        new PythonRandom(42).nextBytes(bytes);
        assertThat(HexFormat.of().formatHex(bytes)).isEqualTo("9d79b1a31c");
        List<Integer> digits = new ArrayList<>(IntStream.range(0, 10).boxed().toList());
        Collections.shuffle(digits, new PythonRandom(42));
        assertThat(digits).containsExactly(7, 3, 2, 8, 5, 6, 9, 4, 0, 1);
        assertThat(new PythonRandom(42).nextFloat()).isEqualTo((2746317213L >> 8) * 0x1p-24f);
    }

    @Test
    @SuppressWarnings("JdkObsolete") // A list without random access is the point.
    void shufflesALinkedList() {
        List<Integer> digits = new LinkedList<>(IntStream.range(0, 10).boxed().toList());
        new PythonRandom(42).shuffle(digits);
        assertThat(digits).containsExactly(7, 3, 2, 8, 5, 6, 9, 4, 0, 1);
    }

    @Test
    void shufflesEveryKindOfArray() {
        int[] ints = {0, 1, 2, 3, 4};
        long[] longs = {0, 1, 2, 3, 4};
        double[] doubles = {0, 1, 2, 3, 4};
        float[] floats = {0, 1, 2, 3, 4};
        short[] shorts = {0, 1, 2, 3, 4};
        byte[] bytes = {0, 1, 2, 3, 4};
        char[] chars = "01234".toCharArray();
        boolean[] booleans = {true, true, false, false, false};
        new PythonRandom(42).shuffle(ints);
        new PythonRandom(42).shuffle(longs);
        new PythonRandom(42).shuffle(doubles);
        new PythonRandom(42).shuffle(floats);
        new PythonRandom(42).shuffle(shorts);
        new PythonRandom(42).shuffle(bytes);
        new PythonRandom(42).shuffle(chars);
        new PythonRandom(42).shuffle(booleans);
        assertThat(ints).containsExactly(3, 1, 2, 4, 0);
        assertThat(longs).containsExactly(3, 1, 2, 4, 0);
        assertThat(doubles).containsExactly(3, 1, 2, 4, 0);
        assertThat(floats).containsExactly(3, 1, 2, 4, 0);
        assertThat(shorts).containsExactly(3, 1, 2, 4, 0);
        assertThat(bytes).containsExactly(3, 1, 2, 4, 0);
        assertThat(new String(chars)).isEqualTo("31240");
        assertThat(booleans).containsExactly(false, true, false, false, true);
    }

    @Test
    void samplesARangeWithoutListingIt() {
        assertThat(new PythonRandom(42).sample(1_000_000_000, 2)).containsExactly(686579303, 119540831);
        assertThat(new PythonRandom(42).sample(Long.MAX_VALUE, 2))
                .containsExactly(1026847926404610461L, 6839596180442651345L);
        assertThat(new PythonRandom(42).sample(5, 5)).containsExactly(0, 4, 2, 1, 3);
        assertThat(new PythonRandom(42).sample(-1, 0)).isEmpty();
    }

    @Test
    void everyStreamRepeatsItsCall() {
        assertRepeats(r -> r.ints().limit(50), PythonRandom::nextInt);
        assertRepeats(r -> r.ints(50), PythonRandom::nextInt);
        assertRepeats(r -> r.ints(-3, 5).limit(50), r -> r.randrange(-3, 5));
        assertRepeats(r -> r.ints(50, -3, 5), r -> r.randrange(-3, 5));
        assertRepeats(r -> r.longs().limit(50), PythonRandom::nextLong);
        assertRepeats(r -> r.longs(50), PythonRandom::nextLong);
        assertRepeats(r -> r.longs(-3, 5).limit(50), r -> r.randrange(-3L, 5L));
        assertRepeats(r -> r.longs(50, -3, 5), r -> r.randrange(-3L, 5L));
        assertRepeats(r -> r.doubles().limit(50), PythonRandom::random);
        assertRepeats(r -> r.doubles(50), PythonRandom::random);
        assertRepeats(r -> r.doubles(-3, 5).limit(50), r -> r.uniform(-3, 5));
        assertRepeats(r -> r.doubles(50, -3, 5), r -> r.uniform(-3, 5));
    }

    @Test
    void aParallelStreamKeepsItsOrder() {
        assertThat(new PythonRandom(3).ints(100_000).parallel().toArray())
                .isEqualTo(new PythonRandom(3).ints(100_000).toArray());
    }

    @Test
    void aParallelStreamDrawsNoMoreThanItGives() {
        assertRepeats(r -> r.ints().parallel().limit(50), PythonRandom::nextInt);
        assertRepeats(r -> r.longs(1L << 40, -3, 5).parallel().limit(50), r -> r.randrange(-3L, 5L));
        assertRepeats(r -> r.doubles().parallel().filter(u -> u < 1).limit(50), PythonRandom::random);
        PythonRandom random = new PythonRandom(42);
        assertThat(random.ints(0, 6).parallel().skip(1).limit(3).toArray()).containsExactly(0, 0, 5);
        assertThat(random.ints(0, 6).parallel().findFirst()).hasValue(2);
        assertThat(random.randrange(6)).isEqualTo(1);
    }

    @Test
    void aBoundedDoubleStaysBelowItsBound() {
        assertThat(new PythonRandom(3).doubles(50, 1, Math.nextUp(1.0))).containsOnly(1.0);
    }

    @Test
    void serializationKeepsThePlaceAndTheSpareGaussian() throws Exception {
        PythonRandom random = new PythonRandom(42);
        random.gauss();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(random);
        }
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            assertThat(((PythonRandom) in.readObject()).getstate())
                    .isEqualTo(random.getstate())
                    .contains("), -0.17290360033151");
        }
    }

    @Test
    void aRefusedCallDrawsNothing() {
        List<Integer> two = List.of(1, 2);
        List<Consumer<PythonRandom>> calls = List.of(
                r -> r.randrange(0),
                r -> r.nextLong(-1),
                r -> r.randrange(3, 3),
                r -> r.randrange(0, 5, 0),
                r -> r.randrange(0, 5, -1),
                r -> r.randint(2, 1),
                r -> r.randrange(BigInteger.ZERO),
                r -> r.getrandbits(-1),
                r -> r.randbytes(-1),
                r -> r.choice(List.of()),
                r -> r.choices(List.of(), 1),
                r -> r.sample(two, 3),
                r -> r.sample(two, -1),
                r -> r.sample(2, 3),
                r -> r.sample(two, new int[] {1}, 1),
                r -> r.sample(two, new int[] {3, -1}, 1),
                r -> r.choices(two, new double[] {1}, 1),
                r -> r.choices(two, new double[] {0, 0}, 1),
                r -> r.choices(two, new double[] {1, Double.NaN}, 1),
                r -> r.expovariate(0),
                r -> r.paretovariate(0),
                r -> r.weibullvariate(1, 0),
                r -> r.gammavariate(0, 1),
                r -> r.gammavariate(1, 0),
                r -> r.gammavariate(Double.NaN, 1),
                r -> r.gammavariate(Double.MAX_VALUE, 1),
                r -> r.betavariate(1, -1),
                r -> r.vonmisesvariate(0, Double.NaN),
                r -> r.binomialvariate(-1, 0.5),
                r -> r.binomialvariate(5, Double.NaN),
                r -> r.nextGaussian(0, -1),
                r -> r.nextDouble(0),
                r -> r.ints(-1),
                r -> r.longs(2, 2),
                r -> r.doubles(1, 0),
                r -> r.seed(Double.NaN),
                r -> r.seed("\ud800"));
        PythonRandom random = new PythonRandom(1);
        String before = random.getstate();
        for (Consumer<PythonRandom> call : calls) {
            String which = "call " + calls.indexOf(call);
            assertThatIllegalArgumentException().as(which).isThrownBy(() -> call.accept(random));
            assertThat(random.getstate()).as(which).isEqualTo(before);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> random.randbytes(-1))
                .withMessageEndingWith(" -1");
    }

    @Test
    void aFaultyStateNamesThePlaceAndChangesNothing() {
        String good = new PythonRandom(2).getstate();
        PythonRandom random = new PythonRandom(1);
        for (String faulty : List.of(
                "",
                good.replace("(3,", "(2,"),
                good.replace("624)", "625)"),
                good.replace(", 624)", ")"),
                good.replace("(2147483648", "(4294967296"),
                good.replace("(2147483648", "(-1"),
                good.replace("None", "nan"),
                good.replace("None", "1e999"),
                good + ")",
                good.substring(0, 3000))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> random.setstate(faulty))
                    .withMessageMatching(".*expected .* at character \\d+");
        }
        assertThat(random.getstate()).isEqualTo(new PythonRandom(1).getstate());
    }

    @Property(tries = 300, seed = "1")
    void longBoundsDrawAsBigOnesDo(@ForAll long seed, @ForAll long a, @ForAll long b, @ForAll long step) {
        Assume.that(a != b && step != 0);
        long start = step > 0 ? Math.min(a, b) : Math.max(a, b);
        long stop = start == a ? b : a;
        BigInteger expected = new PythonRandom(seed)
                .randrange(BigInteger.valueOf(start), BigInteger.valueOf(stop), BigInteger.valueOf(step));
        assertThat(new PythonRandom(seed).randrange(start, stop, step)).isEqualTo(expected.longValueExact());
    }

    @Property(tries = 100, seed = "2")
    void aRunMovesThroughItsStateText(@ForAll long seed, @ForAll @IntRange(max = 700) int calls) {
        PythonRandom first = new PythonRandom(seed);
        for (int i = 0; i < calls; i++) {
            first.gauss();
        }
        PythonRandom second = new PythonRandom(0);
        second.setstate(first.getstate());
        assertThat(second.gauss()).isEqualTo(first.gauss());
        assertThat(second.randbytes(3000)).isEqualTo(first.randbytes(3000));
    }

    private static void assertRepeats(
            Function<PythonRandom, BaseStream<?, ?>> stream, Function<PythonRandom, Object> call) {
        PythonRandom streamed = new PythonRandom(7);
        PythonRandom called = new PythonRandom(7);
        List<Object> values = new ArrayList<>();
        stream.apply(streamed).iterator().forEachRemaining(values::add);
        assertThat(values)
                .isEqualTo(Stream.generate(() -> call.apply(called)).limit(50).toList());
        assertThat(streamed.getstate()).isEqualTo(called.getstate());
    }
}
