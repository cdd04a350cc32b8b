// Our side of numpy_arrays.py: java -cp target/classes NumpyArrays.java GENERATOR CALL SIZE SECONDS
// It prints the speed of the form that gives a new array, and then of the one that fills an array.
import java.util.function.LongFunction;
import org.urnbench.random.NumpyGenerator;
import org.urnbench.random.NumpyRandomState;

public final class NumpyArrays {
    private static final double WARM_UP_SECONDS = 2;

    /** Keeps the JIT from leaving out an array that nobody reads. */
    private static volatile Object latest;

    private record Forms(Runnable giving, Runnable filling) {}

    private static double callsPerSecond(Runnable call, double seconds) {
        long calls = 0;
        double start = cpuSeconds();
        // The CPU clock is slow to read, so it is read only when the wall clock says that the time may be up.
        for (double left = seconds; left > 0; left = seconds - (cpuSeconds() - start)) {
            for (long end = System.nanoTime() + (long) (left * 1e9); System.nanoTime() < end; calls++) {
                call.run();
            }
        }
        return calls / (cpuSeconds() - start);
    }

    /** Of all threads, so that the garbage collector's work counts. */
    private static double cpuSeconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    public static void main(String[] args) {
        boolean legacy = args[0].equals("numpy-legacy");
        int size = Integer.parseInt(args[2]);
        NumpyRandomState state = new NumpyRandomState(1);
        NumpyGenerator rng = new NumpyGenerator(1);
        double[] reals = new double[size];
        long[] longs = new long[size];
        // Longs, as NumPy's are.
        LongFunction<Forms> integers = high -> legacy
                ? new Forms(() -> latest = state.randint(0, high, size), () -> state.randint(0, high, longs))
                : new Forms(() -> latest = rng.integers(0, high, size), () -> rng.integers(0, high, longs));
        Forms forms = switch (args[1]) {
            case "random" -> legacy
                    ? new Forms(() -> latest = state.random(size), () -> state.random(reals))
                    : new Forms(() -> latest = rng.random(size), () -> rng.random(reals));
            case "integers-6" -> integers.apply(6);
            case "integers-2^20" -> integers.apply(1 << 20);
            case "integers-10^12" -> integers.apply(1_000_000_000_000L);
            case "normal" -> legacy
                    ? new Forms(() -> latest = state.normal(1, 2, size), () -> state.normal(1, 2, reals))
                    : new Forms(() -> latest = rng.normal(1, 2, size), () -> rng.normal(1, 2, reals));
            default -> throw new IllegalArgumentException("unknown call " + args[1]);
        };
        // The heap takes a while to reach its size, and until then each new array touches fresh pages.
        callsPerSecond(forms.giving(), WARM_UP_SECONDS);
        double seconds = Double.parseDouble(args[3]);
        System.out.println(size * callsPerSecond(forms.giving(), seconds));
        System.out.println(size * callsPerSecond(forms.filling(), seconds));
    }
}
