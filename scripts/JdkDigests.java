import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.random.RandomGeneratorFactory;

/**
 * Prints a digest of ten million results of each call that a simulation is likely to make. Run it with two JDKs and
 * compare: {@code diff <(java scripts/JdkDigests.java) <(OTHER_JDK/bin/java scripts/JdkDigests.java)}.
 */
public final class JdkDigests {
    private JdkDigests() {}

    public static void main(String[] args) {
        Map<String, ToDoubleFunction<RandomGenerator>> calls = new LinkedHashMap<>();
        calls.put("nextLong()", random -> (double) random.nextLong());
        calls.put("nextInt()", RandomGenerator::nextInt);
        calls.put("nextInt(bound)", random -> random.nextInt(1_500_000_000));
        calls.put("nextInt(origin, bound)", random -> random.nextInt(1, 7));
        calls.put("nextLong(bound)", random -> (double) random.nextLong(3L << 61));
        calls.put("nextBoolean()", random -> random.nextBoolean() ? 1 : 0);
        calls.put("nextFloat()", RandomGenerator::nextFloat);
        calls.put("nextDouble()", RandomGenerator::nextDouble);
        calls.put("nextDouble(origin, bound)", random -> random.nextDouble(-0.3, 7.1));
        calls.put("nextGaussian()", RandomGenerator::nextGaussian);
        calls.put("nextGaussian(mean, deviation)", random -> random.nextGaussian(1, 2));
        calls.put("nextExponential()", RandomGenerator::nextExponential);
        calls.put("Math.exp", random -> Math.exp(random.nextDouble()));
        calls.put("Math.log", random -> Math.log(random.nextDouble()));
        calls.put("Math.sin", random -> Math.sin(random.nextDouble()));
        calls.put("Math.tanh", random -> Math.tanh(random.nextDouble()));
        calls.put("StrictMath.log", random -> StrictMath.log(random.nextDouble()));
        for (String name : new String[] {"SplittableRandom", "Random", "Xoshiro256PlusPlus", "L64X128MixRandom"}) {
            calls.forEach((call, draw) -> {
                RandomGenerator random = RandomGeneratorFactory.of(name).create(1);
                long digest = 0;
                for (int i = 0; i < 10_000_000; i++) {
                    digest = 31 * digest + Double.doubleToLongBits(draw.applyAsDouble(random));
                }
                System.out.println(name + " " + call + " " + Long.toHexString(digest));
            });
        }
    }
}
