package org.urnbench.internal.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.math3.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Chances;
import org.urnbench.internal.Quotients;
import org.urnbench.internal.stats.Estimator;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.PValues;
import org.urnbench.internal.stats.Warning;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Histogram.Bin;
import org.urnbench.internal.tally.QuestionTally;

/** All that one run found for one question: the source of its rows, its terminal text and its tests. */
public final class QuestionResult {
    /** Up to this many possible values, those that never came up get a row too. */
    private static final int MOST_LISTED = 1000;

    private final EstimateRow row;
    private final QuestionTally tally;
    private final Estimator estimator;
    private final @Nullable BigFraction exact;
    private final @Nullable Chances chances;

    /**
     * The {@link #row()} is fixed at once; all else reads the tally later, so add no more trials to it.
     *
     * @param chances the exact distribution of a numeric question; without it, its mean has no say in a verdict
     */
    public QuestionResult(
            RunFacts run,
            String question,
            Kind kind,
            QuestionTally tally,
            Estimator estimator,
            @Nullable BigFraction exact,
            @Nullable Chances chances) {
        this.tally = tally;
        this.estimator = estimator;
        this.exact = exact;
        this.chances = chances;
        boolean probability = kind == Kind.PROBABILITY;
        row = new EstimateRow(
                run,
                question,
                kind,
                tally.accepted(),
                tally.total(),
                Estimator.estimate(tally),
                estimator.interval(tally, probability),
                estimator.confidence(),
                estimator.method(probability),
                exact == null ? null : Decimals.of(exact),
                exact == null ? null : PValues.of(tally, probability, exact),
                probability || exact == null || chances == null
                        ? Warning.about(tally, probability)
                        : Warning.about(tally, Quotients.toDouble(exact), chances));
    }

    public static List<EstimateRow> rows(List<QuestionResult> results) {
        List<EstimateRow> rows = new ArrayList<>();
        for (QuestionResult result : results) {
            rows.add(result.row);
        }
        return rows;
    }

    public EstimateRow row() {
        return row;
    }

    public Histogram histogram() {
        return tally.histogram();
    }

    public @Nullable ExactRow exact() {
        return exact == null ? null : new ExactRow(row.run().subject(), row.question(), row.kind(), exact);
    }

    public @Nullable Chances chances() {
        return chances;
    }

    /** Whether every value has its own count, as {@link #distribution()} needs. */
    public boolean countsEveryValue() {
        return histogram().shift() == 0;
    }

    /** A row per value, rising; none for a probability. */
    public List<DistributionRow> distribution() {
        List<DistributionRow> rows = new ArrayList<>();
        if (row.kind() == Kind.PROBABILITY || row.accepted() == 0) {
            return rows;
        }
        if (!countsEveryValue()) {
            throw new BadInput(row.run().subject().model() + ": '" + row.question() + "' took more than "
                    + histogram().limit() + " different values, too many to list. Ask for a coarser number.");
        }
        Map<Long, Interval> intervals = new HashMap<>();
        long n = row.accepted();
        long atLeast = n;
        for (Bin bin : listedBins()) {
            rows.add(new DistributionRow(
                    row.run().subject(),
                    row.question(),
                    row.run().backend(),
                    row.run().seed(),
                    bin.first(),
                    bin.count(),
                    (double) bin.count() / (double) n,
                    intervals.computeIfAbsent(bin.count(), count -> estimator.proportion(count, n)),
                    (double) atLeast / (double) n,
                    chances == null ? null : chances.of(bin.first()),
                    chances == null ? null : chances.atLeast(bin.first())));
            atLeast -= bin.count();
        }
        return rows;
    }

    private List<Bin> listedBins() {
        List<Bin> bins = histogram().bins();
        if (chances == null || chances.size() > MOST_LISTED) {
            return bins;
        }
        Map<Long, Bin> byValue = new TreeMap<>();
        for (int i = 0; i < chances.size(); i++) {
            if (chances.probability(i) > 0) {
                byValue.put(chances.value(i), new Bin(chances.value(i), chances.value(i), 0));
            }
        }
        for (Bin bin : bins) {
            byValue.put(bin.first(), bin);
        }
        return new ArrayList<>(byValue.values());
    }

    /** The tests that a verdict may rest on. */
    List<VerdictRow.Test> soundTests() {
        List<VerdictRow.Test> sound = new ArrayList<>();
        String name = row.run().subject().label(List.of(), row.question());
        Double pValue = row.pValue();
        if (pValue != null && (row.kind() == Kind.PROBABILITY || tTestHolds())) {
            sound.add(new VerdictRow.Test(name + ": " + row.kind().id(), pValue));
        }
        Double fit = row.kind() == Kind.MEAN && chances != null ? PValues.goodnessOfFit(tally, chances) : null;
        if (fit != null) {
            sound.add(new VerdictRow.Test(name + ": distribution", fit));
        }
        return sound;
    }

    private boolean tTestHolds() {
        return exact != null
                && chances != null
                && PValues.tTestHolds(row.accepted(), Quotients.toDouble(exact), chances);
    }
}
