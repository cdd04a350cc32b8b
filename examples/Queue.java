import java.util.random.RandomGenerator;

/**
 * A day at one counter (an M/M/1 queue), in units of the mean service time. The day starts in the steady state, so each
 * customer waits with chance load, and for load / (1 - load) on average.
 */
public class Queue {
    /** The share of the time that the counter is busy; below 1. */
    public double load = 0.8;

    public int customers = 50;

    public record Day(double meanWait, double longestWait, boolean lastWaited) {}

    public Day trial(RandomGenerator random) {
        double wait = random.nextDouble() < load ? exponential(random) / (1 - load) : 0;
        double total = wait;
        double longest = wait;
        for (int customer = 1; customer < customers; customer++) {
            // The one before is served, while this one is still on the way.
            wait = Math.max(0, wait + exponential(random) - exponential(random) / load);
            total += wait;
            longest = Math.max(longest, wait);
        }
        return new Day(total / customers, longest, wait > 0);
    }

    /** Unlike nextExponential(), this gives the same numbers on every JDK. */
    private static double exponential(RandomGenerator random) {
        return -StrictMath.log(1 - random.nextDouble());
    }
}
