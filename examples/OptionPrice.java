import java.util.random.RandomGenerator;

/** A European call on a stock in geometric Brownian motion. At these params the Black-Scholes price is 10.4506. */
public class OptionPrice {
    public double spot = 100;
    public double strike = 100;
    public double rate = 0.05;
    public double volatility = 0.2;
    public double years = 1;

    public record Outcome(double price, boolean exercised) {}

    public Outcome trial(RandomGenerator random) {
        double drift = (rate - volatility * volatility / 2) * years;
        double stock = spot * StrictMath.exp(drift + volatility * Math.sqrt(years) * normal(random));
        return new Outcome(StrictMath.exp(-rate * years) * Math.max(0, stock - strike), stock > strike);
    }

    /** Box and Muller's method. Unlike nextGaussian(), it gives the same numbers on every JDK. */
    private static double normal(RandomGenerator random) {
        double radius = Math.sqrt(-2 * StrictMath.log(1 - random.nextDouble()));
        return radius * StrictMath.cos(2 * Math.PI * random.nextDouble());
    }
}
