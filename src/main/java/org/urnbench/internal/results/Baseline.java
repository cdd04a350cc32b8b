package org.urnbench.internal.results;

import static java.util.Objects.requireNonNull;

import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.results.BaselineRow.Change;
import org.urnbench.internal.results.BaselineRow.Reading;
import org.urnbench.internal.stats.ForkSpeeds;
import org.urnbench.internal.stats.Interval;
import org.urnbench.internal.stats.SpeedRatio;
import org.urnbench.internal.stats.TwoSamples;

/**
 * This run beside an earlier one.
 *
 * @param environment of the earlier run
 */
public record Baseline(List<BaselineRow> rows, @Nullable Environment environment) {
    public static final Baseline NONE = new Baseline(List.of(), null);

    /** The chance that a run calls any two sound estimates different. */
    private static final double FALSE_ALARM_RATE = 0.001;

    /** A spreadsheet keeps this many digits. */
    private static final MathContext SPREADSHEET = new MathContext(15, RoundingMode.HALF_UP);

    /** Compares the rows that both have. The tolerance is the share of a speed that may be lost. */
    public static Baseline between(Results before, Results after, double tolerance) {
        List<BaselineRow> rows = new ArrayList<>();
        Map<List<Object>, ThroughputRow> speeds = new HashMap<>();
        before.throughput().forEach(row -> speeds.put(key(row), row));
        for (ThroughputRow now : after.throughput()) {
            ThroughputRow then = speeds.get(key(now));
            if (then != null) {
                rows.add(speed(then, now, tolerance));
            }
        }
        Map<List<Object>, EstimateRow> estimates = new HashMap<>();
        before.estimates().forEach(row -> estimates.put(key(row), row));
        for (EstimateRow now : after.estimates()) {
            EstimateRow then = estimates.get(key(now));
            if (then != null && then.estimate() != null && now.estimate() != null) {
                rows.add(estimate(
                        then,
                        now,
                        tolerance,
                        FALSE_ALARM_RATE / after.estimates().size()));
            }
        }
        return new Baseline(rows, before.environment());
    }

    /** Whether the earlier run has a row for this subject on this back-end. */
    public static boolean covers(Results before, Subject subject, Backend backend) {
        return before.estimates().stream()
                .anyMatch(row -> row.run().backend().equals(backend)
                        && row.run().subject().key().equals(subject.key()));
    }

    public boolean failsTheGate() {
        return rows.stream().anyMatch(row -> row.change().failsTheGate());
    }

    private static List<Object> key(ThroughputRow row) {
        return List.of(row.subject().key(), row.backend(), row.threads(), row.unit());
    }

    private static List<Object> key(EstimateRow row) {
        return List.of(row.run().subject().key(), row.run().backend(), row.question());
    }

    private static BaselineRow speed(ThroughputRow then, ThroughputRow now, double tolerance) {
        Interval earlier = then.interval();
        if (earlier != null && then.byForks() && then.forks() > 1 && then.confidence() != now.confidence()) {
            earlier = ForkSpeeds.atLevel(then.perSecond(), earlier, then.forks(), then.confidence(), now.confidence());
        }
        SpeedRatio ratio = SpeedRatio.of(now.perSecond(), now.interval(), then.perSecond(), earlier);
        Interval range = ratio.interval();
        Change change = range == null
                ? Change.UNCLEAR
                : range.high() < 1 - tolerance
                        ? Change.SLOWER
                        : range.low() > 1 ? Change.FASTER : range.low() >= 1 - tolerance ? Change.KEPT : Change.UNCLEAR;
        return new BaselineRow(
                now.subject(),
                now.backend(),
                "",
                new Reading(then.perSecond(), earlier),
                new Reading(now.perSecond(), now.interval()),
                ratio,
                now.confidence(),
                tolerance,
                null,
                change);
    }

    private static BaselineRow estimate(EstimateRow then, EstimateRow now, double tolerance, double level) {
        Reading before = new Reading(requireNonNull(then.estimate()), then.interval());
        Reading after = new Reading(requireNonNull(now.estimate()), now.interval());
        Double pValue = null;
        Change change;
        if (haveTheSameTrials(then.run(), now.run())) {
            boolean same = then.accepted() == now.accepted()
                    && (then.total().compareTo(now.total()) == 0
                            || then.total().compareTo(now.total().round(SPREADSHEET)) == 0);
            change = same ? Change.SAME_TOTALS : Change.CHANGED_TOTALS;
        } else {
            pValue = TwoSamples.intervals(
                    before.value(),
                    then.interval(),
                    then.confidence(),
                    after.value(),
                    now.interval(),
                    now.confidence());
            change = pValue != null && pValue < level ? Change.DIFFERS : Change.AGREES;
        }
        return new BaselineRow(
                now.run().subject(),
                now.run().backend(),
                now.question(),
                before,
                after,
                null,
                now.confidence(),
                tolerance,
                pValue,
                change);
    }

    private static boolean haveTheSameTrials(RunFacts then, RunFacts now) {
        return then.repeatable()
                && now.repeatable()
                && then.trials() == now.trials()
                && Objects.equals(then.seed(), now.seed())
                && then.stream().equals(now.stream());
    }
}
