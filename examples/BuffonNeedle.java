import java.util.random.RandomGenerator;

/** A needle falls on lines that lie 1 apart. Up to a length of 1, it crosses one with chance 2 * length / pi. */
public class BuffonNeedle {
    public double length = 1;

    public boolean trial(RandomGenerator random) {
        // The direction of a point in the quarter circle is a uniform angle, found without knowing pi.
        double x;
        double y;
        double square;
        do {
            x = random.nextDouble();
            y = random.nextDouble();
            square = x * x + y * y;
        } while (square >= 1 || square == 0);
        return random.nextDouble() < length * y / Math.sqrt(square);
    }
}
