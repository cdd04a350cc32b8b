import java.util.random.RandomGenerator;

/** A dart lands anywhere in the unit square. It hits the quarter circle with chance pi/4 = 0.785398. */
public class PiDarts {
    public boolean trial(RandomGenerator random) {
        double x = random.nextDouble();
        double y = random.nextDouble();
        return x * x + y * y < 1;
    }
}
