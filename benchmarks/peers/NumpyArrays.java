// Our side of numpy_arrays.py: java -cp target/classes NumpyArrays.java GENERATOR CALL SIZE SECONDS
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.urnbench.random.NumpyGenerator;
import org.urnbench.random.NumpyRandomState;

public final class NumpyArrays {
    private static final double WARM_UP_SECONDS = 0.7;

    /** Keeps the JIT from leaving out an array that nobody reads. */
    private static volatile Object latest;

    private static double callsPerSecond(Supplier<Object> call, double seconds) {
        long calls = 0;
        long start = System.nanoTime();
        double elapsed;
        while ((elapsed = (System.nanoTime() - start) / 1e9) < seconds) {
            latest = call.get();
            calls++;
        }
        return calls / elapsed;
    }

    public static void main(String[] args) {
        boolean legacy = args[0].equals("numpy-legacy");
        int size = Integer.parseInt(args[2]);
        NumpyRandomState state = new NumpyRandomState(1);
        NumpyGenerator rng = new NumpyGenerator(1);
        // Longs, as NumPy's are.
        LongFunction<Supplier<Object>> integers =
                high -> () -> legacy ? state.randint(0, high, size) : rng.integers(0, high, size);
        Supplier<Object> call = switch (args[1]) {
            case "random" -> () -> legacy ? state.random(size) : rng.random(size);
            case "integers-6" -> integers.apply(6);
            case "integers-2^20" -> integers.apply(1 << 20);
            case "integers-10^12" -> integers.apply(1_000_000_000_000L);
            case "normal" -> () -> legacy ? state.normal(1, 2, size) : rng.normal(1, 2, size);
            default -> throw new IllegalArgumentException("unknown call " + args[1]);
        };
        callsPerSecond(call, WARM_UP_SECONDS);
        System.out.println(size * callsPerSecond(call, Double.parseDouble(args[3])));
    }
}
