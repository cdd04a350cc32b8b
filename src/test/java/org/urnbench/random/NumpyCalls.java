package org.urnbench.random;

import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.urnbench.random.RecordedCall.Argument;

/** Makes the calls of scripts/fixtures/numpy_random.py. After one that gives a generator, the next go to that. */
final class NumpyCalls {
    private NumpyRandom random;

    NumpyCalls(NumpyRandom random) {
        this.random = random;
    }

    String state() {
        return random instanceof NumpyGenerator generator
                ? generator.getState()
                : ((NumpyRandomState) random).getState();
    }

    /** The values of the last call, with a real as its bits. A refusal is thrown on. */
    long[] perform(String calls) throws ReflectiveOperationException {
        Object result = null;
        for (String call : calls.split(" ; ", -1)) {
            List<String> words = List.of(call.split(" "));
            try {
                result = invoke(
                        words.get(0),
                        words.stream().skip(1).map(Argument::parse).toList());
            } catch (InvocationTargetException thrown) {
                throw (RuntimeException) thrown.getCause();
            }
            if (result instanceof NumpyRandom next) {
                random = next;
                result = null;
            }
        }
        return flattened(result).toArray();
    }

    private Object invoke(String name, List<Argument> arguments) throws ReflectiveOperationException {
        Class<?>[] types = arguments.stream().map(Argument::type).toArray(Class<?>[]::new);
        Object[] values = arguments.stream().map(Argument::value).toArray();
        return switch (name) {
            case "new" -> random.getClass().getConstructor(types).newInstance(values);
            case "spawn" -> spawn(values[0]).get((int) values[0] - 1);
            case "spawnAndStay" -> spawn(values[0]).size();
            case "shuffle" -> {
                List<?> items = new ArrayList<>((List<?>) values[0]);
                random.shuffle(items);
                yield items;
            }
            default -> random.getClass().getMethod(name, types).invoke(random, values);
        };
    }

    private List<NumpyGenerator> spawn(Object children) {
        return ((NumpyGenerator) random).spawn((int) children);
    }

    private static LongStream flattened(Object result) {
        if (result instanceof double[] reals) {
            return Arrays.stream(reals).mapToLong(Double::doubleToLongBits);
        } else if (result instanceof long[] longs) {
            return Arrays.stream(longs);
        } else if (result instanceof int[] ints) {
            return Arrays.stream(ints).asLongStream();
        } else if (result instanceof byte[] bytes) {
            return IntStream.range(0, bytes.length).mapToLong(i -> Byte.toUnsignedLong(bytes[i]));
        } else if (result instanceof long[][] rows) {
            return Arrays.stream(rows).flatMapToLong(Arrays::stream);
        } else if (result instanceof List<?> items) {
            return items.stream().flatMapToLong(NumpyCalls::flattened);
        } else if (result instanceof Double || result instanceof Float) {
            return LongStream.of(Double.doubleToLongBits(((Number) result).doubleValue()));
        } else if (result instanceof Boolean truth) {
            return LongStream.of(truth ? 1 : 0);
        }
        return result == null ? LongStream.empty() : LongStream.of(((Number) result).longValue());
    }
}
