import java.util.random.RandomGenerator;

/** The least that a trial with a real value can do: all the rest of the time is the tally's. */
public class Uniform {
    public double trial(RandomGenerator random) {
        return random.nextDouble();
    }
}
