import java.util.random.RandomGenerator;

/** An option price with the JDK's quickest means, so that the tally weighs more than in the example. */
public class GaussianOption {
    public double trial(RandomGenerator random) {
        return 0.951229424500714 * Math.max(0, 100 * Math.exp(0.03 + 0.2 * random.nextGaussian()) - 100);
    }
}
