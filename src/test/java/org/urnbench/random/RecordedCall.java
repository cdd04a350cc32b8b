package org.urnbench.random;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One line of a fixture from scripts/fixtures/cpython_random.py. Its results start with the ruling version's. */
record RecordedCall(String line, Method method, List<Argument> arguments, boolean exact, List<String> results) {
    record Argument(Class<?> type, Object value) {
        static Argument parse(String written) {
            String text = written.substring(written.indexOf(':') + 1);
            return switch (written.substring(0, written.indexOf(':'))) {
                case "int" -> new Argument(int.class, Integer.valueOf(text));
                case "long" -> new Argument(long.class, Long.valueOf(text));
                case "big" -> new Argument(BigInteger.class, new BigInteger(text));
                case "double" -> new Argument(double.class, Double.valueOf(text));
                case "text" ->
                    new Argument(String.class, new String(HexFormat.of().parseHex(text), StandardCharsets.UTF_8));
                case "bytes" -> new Argument(byte[].class, HexFormat.of().parseHex(text));
                case "range" ->
                    new Argument(
                            List.class,
                            IntStream.range(0, Integer.parseInt(text)).boxed().toList());
                case "boolean" -> new Argument(boolean.class, Boolean.valueOf(text));
                case "ints" ->
                    new Argument(
                            int[].class, items(text).mapToInt(Integer::parseInt).toArray());
                case "longs" ->
                    new Argument(
                            long[].class, items(text).mapToLong(Long::parseLong).toArray());
                case "bigs" ->
                    new Argument(List.class, items(text).map(BigInteger::new).toList());
                case "doubles" ->
                    new Argument(
                            double[].class,
                            items(text).mapToDouble(Double::parseDouble).toArray());
                default -> throw new IllegalArgumentException(written);
            };
        }

        private static Stream<String> items(String text) {
            return Arrays.stream(text.split(",")).filter(item -> !item.isEmpty());
        }
    }

    static RecordedCall parse(String line) throws NoSuchMethodException {
        List<String> parts = List.of(line.split("( \\| \\S+)? [=~] "));
        List<String> words = List.of(parts.get(0).split(" "));
        List<Argument> arguments = words.stream().skip(1).map(Argument::parse).toList();
        Method method = PythonRandom.class.getMethod(
                words.get(0), arguments.stream().map(Argument::type).toArray(Class<?>[]::new));
        return new RecordedCall(line, method, arguments, line.contains(" = "), parts.subList(1, parts.size()));
    }

    /** A finite Double, or else the text that Python prints. */
    Object performOn(PythonRandom random) throws ReflectiveOperationException {
        if (method.getName().equals("shuffle")) {
            List<?> items = new ArrayList<>((List<?>) arguments.get(0).value());
            random.shuffle(items);
            return items.toString();
        }
        Object result;
        try {
            result = method.invoke(
                    random, arguments.stream().map(Argument::value).toArray());
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof ArithmeticException) {
                return "OverflowError";
            }
            throw thrown;
        }
        if (result instanceof byte[] bytes) {
            return Arrays.toString(
                    IntStream.range(0, bytes.length).map(i -> bytes[i] & 0xff).toArray());
        }
        return result == null
                ? "None"
                : result instanceof Double value && Double.isFinite(value) ? result : result.toString();
    }
}
