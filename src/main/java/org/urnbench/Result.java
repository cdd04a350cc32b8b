package org.urnbench;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Collectors;
import org.urnbench.internal.BadInput;

/** What a simulation found. Its {@link #seed} and {@link #trials} repeat it exactly, whatever stopped it. */
public final class Result {
    private final BigInteger seed;
    private final long trials;
    private final List<Estimate> estimates;

    Result(BigInteger seed, long trials, List<Estimate> estimates) {
        this.seed = seed;
        this.trials = trials;
        this.estimates = List.copyOf(estimates);
    }

    /** The seed that was given, or drawn. */
    public BigInteger seed() {
        return seed;
    }

    /** The trials that were run. */
    public long trials() {
        return trials;
    }

    /** An estimate for each question, in the order written. */
    public List<Estimate> estimates() {
        return estimates;
    }

    /**
     * The estimate for the only question.
     *
     * @throws IllegalStateException when there are several
     */
    public Estimate estimate() {
        if (estimates.size() > 1) {
            throw new IllegalStateException("name one of the questions " + questions());
        }
        return estimates.get(0);
    }

    /** The estimate for the question of this name. */
    public Estimate estimate(String question) {
        // A model's names are kept in this form, however its file spells an accent.
        String name = Normalizer.normalize(question, Normalizer.Form.NFC);
        return estimates.stream()
                .filter(estimate -> estimate.question().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("unknown question '" + question + "'; choose from " + questions()));
    }

    private List<String> questions() {
        return estimates.stream().map(Estimate::question).toList();
    }

    /** A line for each question, and one with the trials and the seed. */
    @Override
    public String toString() {
        return estimates.stream().map(estimate -> estimate + "\n").collect(Collectors.joining()) + trials
                + " trials, seed " + seed;
    }
}
