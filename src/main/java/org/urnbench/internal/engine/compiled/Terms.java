package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.graph.Flow;
import org.urnbench.internal.graph.Ranges;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.graph.Work;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Step;

/** Gives each term of a model a way to be measured, and knows which watchers each step must feed. */
final class Terms {
    private final Model model;
    private final Flow flow;
    private final Ranges ranges;
    private final Code code;
    private final Stock stock;
    private final Map<String, String> values = new HashMap<>();
    private final List<StepWatch> steps = new ArrayList<>();
    private final List<Watcher> acrossSteps = new ArrayList<>();

    /** The variables and watchers of one step. */
    static final class StepWatch {
        /** Its {@code n}: a variable for a wait, otherwise a constant. */
        final String draws;

        /** The member of its group that {@code from-one} picked. */
        final String picked;

        /** The step's own; the until of a roll needs those in {@code forUntil} after every throw. */
        final List<Watcher> forUntil = new ArrayList<>();

        final List<Watcher> forLater = new ArrayList<>();
        private @Nullable Counters counters;

        private StepWatch(String draws, String picked) {
            this.draws = draws;
            this.picked = picked;
        }
    }

    private boolean placingForUntil = true;

    Terms(Model model, Flow flow, Ranges ranges, Code code, Stock stock) {
        this.model = model;
        this.flow = flow;
        this.ranges = ranges;
        this.code = code;
        this.stock = stock;
        for (Step step : model.steps()) {
            steps.add(new StepWatch(
                    step.until() == null ? Code.literal(step.draws()) : code.variable("long"),
                    step.pick() == Step.Pick.PER_STEP ? code.variable("int") : ""));
        }
        model.untilTerms().forEach(this::value);
        placingForUntil = false;
        for (int step = 0; step < steps.size(); step++) {
            if (model.steps().get(step).pick() == Step.Pick.ROLL
                    && model.steps().get(step).until() != null) {
                steps.get(step).counters = null;
            }
        }
        model.terms().forEach(this::value);
    }

    StepWatch of(int step) {
        return steps.get(step);
    }

    /** The watchers that see all steps. */
    List<Watcher> acrossSteps() {
        return acrossSteps;
    }

    /** A long expression. */
    String value(Expr.Term term) {
        String key = term.measure() + " " + term.step() + " " + term.items() + " " + term.k();
        String known = values.get(key);
        if (known == null) {
            if (!ranges.of(term).isSafe()) {
                throw new Work.Exhausted();
            }
            known = measure(term);
            values.put(key, known);
        }
        return known;
    }

    /** A long expression for the number of balls that the term sees. */
    String balls(Expr.Term term) {
        return overSteps(term, step -> {
            Span balls = flow.balls(step);
            return balls.low() == balls.high() ? Code.literal(balls.low()) : steps.get(step).draws;
        });
    }

    private String measure(Expr.Term term) {
        return switch (term.measure()) {
            case N -> overSteps(term, step -> steps.get(step).draws);
            case COUNT -> {
                Set<Integer> named = Set.copyOf(term.items());
                yield counter(term, label -> named.contains(label) ? 1 : 0, Span.TRUTH);
            }
            case SUM -> sum(term);
            case MIN, MAX, TOP, BOTTOM -> new RankChoice(this, term, model, flow, ranges).write(code);
            case DISTINCT, MOST ->
                watch(term, new RepeatWatcher(code, model.labels().size(), term.measure() == Expr.Measure.DISTINCT))
                        .value();
            case ENDS -> watch(term, new EndWatcher(code, term.items())).value();
            case FROM ->
                "((long) (" + steps.get(term.step()).picked + " ^ "
                        + stock.member(term.items().get(0)) + ") - 1L >>> 63)";
        };
    }

    String sum(Expr.Term term) {
        return counter(term, model.labels()::value, ranges.values(term));
    }

    /** The total of a function over the balls that the term sees. */
    String counter(Expr.Term term, IntToLongFunction perBall, Span each) {
        return overSteps(term, step -> {
            StepWatch watch = steps.get(step);
            if (watch.counters == null) {
                watch.counters = place(step, new Counters(code, flow.balls(step).high()));
            }
            return watch.counters.add(perBall, each);
        });
    }

    <W extends Watcher> W watch(Expr.Term term, W watcher) {
        if (term.step() != Expr.Term.ALL_STEPS) {
            return place(term.step(), watcher);
        }
        acrossSteps.add(watcher);
        return watcher;
    }

    private <W extends Watcher> W place(int step, W watcher) {
        (placingForUntil ? steps.get(step).forUntil : steps.get(step).forLater).add(watcher);
        return watcher;
    }

    private String overSteps(Expr.Term term, IntFunction<String> perStep) {
        return balancedSum(
                Arrays.stream(model.stepsSeenBy(term)).mapToObj(perStep).toList());
    }

    /** Balanced, because the compiler recurses on a long chain. */
    static String balancedSum(List<String> parts) {
        int half = parts.size() / 2;
        return half == 0
                ? parts.get(0)
                : "(" + balancedSum(parts.subList(0, half)) + " + " + balancedSum(parts.subList(half, parts.size()))
                        + ")";
    }
}
