package org.urnbench.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.ThroughputRow;
import org.urnbench.internal.results.VerdictRow;
import org.urnbench.internal.stats.SpeedRatio;
import org.urnbench.internal.stats.Verdict;

/** The outcome of a comparison in plain sentences. */
final class Findings {
    static final String NO_CERTIFICATE =
            "\"Consistent\" means only that these trials did not contradict the exact answers."
                    + " It is not the certificate of a test battery such as TestU01 or PractRand.";

    private Findings() {}

    /** What is fastest, and a caution if that is biased. Empty when no two back-ends were timed on one model. */
    static String speed(List<Race> all, List<VerdictRow> verdicts) {
        List<Race> races = all.stream().filter(race -> race.rows().size() > 1).toList();
        if (races.isEmpty()) {
            return "";
        }
        List<Race> decided = races.stream().filter(Race::hasClearWinner).toList();
        if (decided.isEmpty()) {
            return races.size() == 1
                    ? race(races.get(0))
                    : "There is no clear difference in speed between the fastest back-ends on "
                            + (races.size() == 2 ? "either model." : "any of the " + races.size() + " models.");
        }
        List<Race> won = Groups.by(decided, race -> race.fastest().backend()).stream()
                .max(Comparator.comparingInt(List::size))
                .orElseThrow();
        Backend winner = won.get(0).fastest().backend();
        boolean biased = labels(verdicts, Verdict.BIASED).contains(winner.label());
        String caution = biased ? " But its results are biased, so do not pick it." : "";
        if (races.size() == 1) {
            return race(races.get(0)) + caution;
        }
        DoubleSummaryStatistics leads =
                won.stream().mapToDouble(race -> lead(race).value()).summaryStatistics();
        String least = Figures.ratio(leads.getMin());
        String most = Figures.ratio(leads.getMax());
        int undecided = races.size() - decided.size();
        return winner.label() + " is fastest on " + share(won.size(), races.size()) + " models, by a factor of "
                + (least.equals(most) ? most : least + " to " + most)
                + " over the next back-end."
                + caution
                + (undecided == 0
                        ? ""
                        : " On " + Figures.count(undecided, "model") + " there is no clear difference at the top.");
    }

    private static String share(int some, int all) {
        if (some < all) {
            return some + " of " + all;
        }
        return all == 2 ? "both" : "all " + all;
    }

    /** For a race of two or more. */
    static String race(Race race) {
        if (race.hasClearWinner()) {
            return race.fastest().backend().label() + " is fastest, "
                    + margin(race, race.rows().get(1)) + ".";
        }
        List<ThroughputRow> level = race.level();
        SpeedRatio ratio = race.fastest().over(level.get(Math.min(1, level.size() - 1)));
        return "No clear difference between "
                + Names.list(level.stream().map(row -> row.backend().label()).toList())
                + (level.size() > 2 ? " (ratio of the first two " : " (ratio ") + Figures.ratio(ratio.value()) + ", "
                + interval(race, ratio) + ").";
    }

    /** By how much the fastest leads another. */
    static String margin(Race race, ThroughputRow other) {
        SpeedRatio ratio = race.fastest().over(other);
        return Figures.ratio(ratio.value()) + " times as fast as "
                + other.backend().label() + " (" + interval(race, ratio) + ")";
    }

    private static String interval(Race race, SpeedRatio ratio) {
        boolean known = ratio.interval() != null
                && (ratio.interval().low() > 0
                        || Double.isFinite(ratio.interval().high()));
        return (known ? Figures.level(race.fastest().confidence()) + " interval " : "") + Race.range(ratio);
    }

    private static SpeedRatio lead(Race race) {
        return race.fastest().over(race.rows().get(1));
    }

    /** Whether the back-ends agree with the exact answers: a sentence per verdict, bad news first. */
    static List<String> agreement(List<VerdictRow> verdicts) {
        List<String> biased = labels(verdicts, Verdict.BIASED);
        List<String> consistent = labels(verdicts, Verdict.CONSISTENT);
        List<String> untested = labels(verdicts, Verdict.UNTESTED);
        List<String> sentences = new ArrayList<>();
        if (!biased.isEmpty()) {
            sentences.add(Names.list(biased) + (biased.size() == 1 ? " is biased: its" : " are biased: their")
                    + " results contradict the exact answers.");
        }
        if (untested.isEmpty() && consistent.size() > 2) {
            sentences.add((biased.isEmpty() ? "All " : "The other ") + consistent.size()
                    + " back-ends are consistent with the exact answers.");
        } else if (!consistent.isEmpty()) {
            sentences.add(Names.list(consistent) + (consistent.size() == 1 ? " is" : " are")
                    + " consistent with the exact answers.");
        }
        if (!untested.isEmpty()) {
            sentences.add(Names.list(untested) + (untested.size() == 1 ? " is" : " are")
                    + " untested: there was no exact answer, or too few trials for a sound test.");
        }
        return sentences;
    }

    static Grid verdictTable(List<VerdictRow> verdicts) {
        Grid grid = new Grid();
        for (VerdictRow row : verdicts) {
            Double p = row.smallestP();
            grid.row()
                    .text("back-end", row.backend().label())
                    .text("verdict", row.verdict().id())
                    .number("tests", Figures.count(row.tests()))
                    .number("smallest p", p == null ? "" : p < 1e-300 ? "<1e-300" : Figures.significant(p, 2))
                    .text("in", row.worstTest());
        }
        return grid;
    }

    static String verdictRule(List<VerdictRow> verdicts) {
        int tests = verdicts.stream().mapToInt(VerdictRow::tests).sum();
        return "A back-end is biased when a p-value falls below " + Figures.significant(Verdict.threshold(tests), 2)
                + ": a false-alarm rate of 0.1% per run, shared among " + Figures.count(tests, "test") + ".";
    }

    static boolean any(List<VerdictRow> verdicts, Verdict verdict) {
        return !labels(verdicts, verdict).isEmpty();
    }

    private static List<String> labels(List<VerdictRow> verdicts, Verdict verdict) {
        return verdicts.stream()
                .filter(row -> row.verdict() == verdict)
                .map(row -> row.backend().label())
                .toList();
    }
}
