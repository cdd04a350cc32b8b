import java.util.random.RandomGenerator;

/** Nearly the least that a trial with a whole value can do. */
public class TwoDice {
    public int trial(RandomGenerator random) {
        return random.nextInt(1, 7) + random.nextInt(1, 7);
    }
}
