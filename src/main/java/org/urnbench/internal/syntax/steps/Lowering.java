package org.urnbench.internal.syntax.steps;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Place;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.BallNames;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.core.Operator;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Relation;
import org.urnbench.internal.core.Section;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.core.Statistic;
import org.urnbench.internal.core.Variable;
import org.urnbench.internal.text.ParamValues;

/** Turns a model of steps into a core program: a hand for each source and each step, and a block for each step. */
public final class Lowering {
    /** Counts for this many labels take a few megabytes. */
    private static final int MANY_LABELS = 1 << 16;

    /** With values this small no part of a sum overflows within the limit on draws. */
    private static final long SMALL_VALUE = 1 << 16;

    private static final int FEW_STEPS = 8;

    private final Model model;
    private final List<Variable> variables = new ArrayList<>();
    private final List<Hand> hands = new ArrayList<>();
    private final List<Hand> drawn = new ArrayList<>();
    private final Map<Integer, Variable> throwCounts = new HashMap<>();
    private final Map<Integer, Variable> picks = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    /** The ball of each label that is no face of a built-in die. */
    private final List<Long> balls = new ArrayList<>();

    private final BallMap values;

    /** Whether a sum over all steps is the sum of theirs, which spares keeping the last throw of a repeated roll whole. */
    private final boolean addsUpByStep;

    /** The balls of all steps, if a term needs them in one hand. */
    private @Nullable Hand together;

    private Lowering(Model model) {
        this.model = model;
        Labels labels = model.labels();
        SortedMap<Long, Long> spelled = new TreeMap<>();
        long largest = labels.numerals();
        for (int label = labels.numerals(); label < labels.size(); label++) {
            long value = labels.value(label);
            largest = Math.max(largest, Math.abs(Math.max(value, -Long.MAX_VALUE)));
            boolean small = value > -BallNames.FIRST_CODE && value < BallNames.FIRST_CODE;
            if (small && labels.text(label).equals(Long.toString(value))) {
                balls.add(value);
            } else {
                balls.add(BallNames.FIRST_CODE + names.size());
                spelled.put(BallNames.FIRST_CODE + names.size(), value);
                names.add(labels.text(label));
            }
        }
        values = BallMap.listing(spelled).orElse(BallMap.IDENTITY);
        for (Source source : model.sources()) {
            List<Hand.Run> runs = new ArrayList<>();
            for (Source.Run run : source.runs()) {
                runs.add(new Hand.Run(ball(run.firstLabel()), ball(run.firstLabel() + run.labels() - 1), run.copies()));
            }
            hand(source.name(), source.die(), runs);
        }
        boolean repeats = false;
        for (Step step : model.steps()) {
            drawn.add(hand(step.name(), false, List.of()));
            repeats |= throwsAgain(step);
        }
        addsUpByStep = repeats && drawn.size() <= FEW_STEPS && largest <= SMALL_VALUE;
    }

    public static Program lower(Model model) {
        return new Lowering(model).program();
    }

    private Program program() {
        List<Question> questions = new ArrayList<>();
        for (StepQuestion question : model.questions()) {
            Expression given = question.given() == null ? null : lower(question.given());
            questions.add(new Question(
                    question.name(), given, lower(question.ask()), null, question.isProbability(), question.place()));
        }
        List<Statement> body = new ArrayList<>();
        for (int index = 0; index < drawn.size(); index++) {
            body.addAll(step(index));
        }
        Map<String, BigDecimal> params = new LinkedHashMap<>();
        for (Map.Entry<String, BigDecimal> param : model.params().entrySet()) {
            params.put(param.getKey(), ParamValues.shown(param.getValue()));
        }
        return new Program(
                model.name(),
                model.title(),
                params,
                model.trials(),
                new BallNames(names),
                variables,
                hands,
                new Statement.Block(null, body),
                questions,
                outOfMemory());
    }

    private List<Statement> step(int index) {
        Step step = model.steps().get(index);
        boolean mixes = step.pick() == Step.Pick.PER_BALL && step.sources().size() > 1;
        Section.Verb verb =
                step.pick() == Step.Pick.ROLL ? Section.Verb.THROWS : mixes ? Section.Verb.MIXES : Section.Verb.DRAWS;
        Section section = new Section(step.name(), "step '" + step.name() + "'", step.place(), verb);
        List<Statement> all = new ArrayList<>();
        if (step.pick() == Step.Pick.PER_STEP) {
            List<Expression> weights = new ArrayList<>();
            for (long weight : step.weights()) {
                weights.add(constant(weight));
            }
            all.add(new Statement.Pick(pick(index), weights, ranDry(step)));
        }
        Fault endless = new Fault(
                step.place(),
                "the 'until' of step '" + step.name() + "' can never hold",
                "; change it, or cap the step with 'draw'");
        if (step.until() != null && step.draws() > 0) {
            List<Statement> round = new ArrayList<>(List.of(new Statement.Spend(constant(1), tooManyDraws(step))));
            if (step.pick() == Step.Pick.ROLL) {
                round.add(new Statement.Assign(
                        throwCount(index), plus(new Expression.Read(throwCount(index)), constant(1), step.place())));
                round.add(new Statement.Clear(drawn.get(index)));
            }
            round.addAll(once(index));
            round.add(new Statement.If(
                    lower(step.until()), block(List.of(new Statement.Exit(section))), block(List.of())));
            all.add(new Statement.Loop(
                    step.draws() == Step.UNCAPPED ? null : constant(step.draws()), block(round), endless));
        } else if (step.draws() > 0) {
            all.add(new Statement.Spend(constant(step.draws()), tooManyDraws(step)));
            all.addAll(
                    switch (step.pick()) {
                        case ROLL -> once(index);
                        case PER_BALL ->
                            List.of(new Statement.Loop(constant(step.draws()), block(once(index)), endless));
                        case SINGLE, PER_STEP -> List.of(draw(index, step.sources(), step.draws()));
                    });
        }
        Statement whole = new Statement.Block(section, all);
        return together != null && throwsAgain(step)
                ? List.of(whole, new Statement.PushAll(together, drawn.get(index), BallMap.IDENTITY, full(step)))
                : List.of(whole);
    }

    /** One ball, or one throw. */
    private List<Statement> once(int index) {
        Step step = model.steps().get(index);
        List<Statement> all = new ArrayList<>();
        if (step.pick() == Step.Pick.ROLL) {
            List<Integer> dice = step.sources();
            for (int first = 0, end = 1; first < dice.size(); end++) {
                if (end == dice.size() || !dice.get(end).equals(dice.get(first))) {
                    all.add(draw(index, List.of(dice.get(first)), end - first));
                    first = end;
                }
            }
            return all;
        }
        if (step.pick() == Step.Pick.PER_BALL) {
            List<Expression> notEmpty = new ArrayList<>();
            for (int source : step.sources()) {
                Expression size = sum(hands.get(source), BallMap.ONE, step.place());
                notEmpty.add(
                        hands.get(source).isDie()
                                ? constant(1)
                                : new Expression.Comparison(Relation.GREATER, size, constant(0)));
            }
            all.add(new Statement.Pick(pick(index), notEmpty, ranDry(step)));
        }
        all.add(draw(index, step.sources(), 1));
        return all;
    }

    private Statement draw(int index, List<Integer> sources, long count) {
        Step step = model.steps().get(index);
        List<Hand> from = new ArrayList<>();
        for (int source : sources) {
            from.add(hands.get(source));
        }
        List<Hand> into = new ArrayList<>(List.of(drawn.get(index)));
        if (together != null && !throwsAgain(step)) {
            into.add(together);
        }
        if (step.to() != Step.NOWHERE) {
            into.add(hands.get(step.to()));
        }
        Expression which = from.size() == 1 ? constant(0) : new Expression.Read(pick(index));
        return new Statement.Draw(from, which, constant(count), step.back() - 1, into, ranDry(step), full(step));
    }

    private Expression lower(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return constant(constant.value());
        } else if (expr instanceof Expr.Term term) {
            return term(term);
        }
        List<Expression> operands = new ArrayList<>();
        for (Expr operand : expr.operands()) {
            operands.add(lower(operand));
        }
        if (expr instanceof Expr.Arithmetic arithmetic) {
            return new Expression.Arithmetic(
                    Operator.valueOf(arithmetic.operator().name()),
                    operands.get(0),
                    operands.get(1),
                    arithmetic.place());
        } else if (expr instanceof Expr.Comparison comparison) {
            return new Expression.Comparison(
                    Relation.valueOf(comparison.relation().name()), operands.get(0), operands.get(1));
        } else if (expr instanceof Expr.Within) {
            return new Expression.Within(operands.get(0), operands.get(1), operands.get(2));
        }
        return expr instanceof Expr.Not
                ? new Expression.Not(operands.get(0))
                : new Expression.Junction(expr instanceof Expr.And, operands.get(0), operands.get(1));
    }

    private Expression term(Expr.Term term) {
        return switch (term.measure()) {
            case N -> n(term);
            case COUNT -> {
                SortedMap<Long, Long> counted = new TreeMap<>();
                for (int label : term.items()) {
                    counted.put(ball(label), 1L);
                }
                yield aggregate(Statistic.SUM, term, BallMap.listing(counted).orElse(BallMap.ZERO), List.of());
            }
            case SUM -> aggregate(Statistic.SUM, term, values, List.of());
            case MAX, TOP -> aggregate(Statistic.TOP, term, values, List.of(constant(term.k())));
            case MIN, BOTTOM -> aggregate(Statistic.BOTTOM, term, values, List.of(constant(term.k())));
            case DISTINCT -> aggregate(Statistic.SETS, term, BallMap.IDENTITY, List.of(constant(1)));
            case MOST -> aggregate(Statistic.MOST, term, BallMap.IDENTITY, List.of());
            case ENDS -> {
                // Through a view that numbers the labels of the pattern, and gives 0 for all others.
                SortedMap<Long, Long> symbols = new TreeMap<>();
                List<Expression> pattern = new ArrayList<>();
                for (int label : term.items()) {
                    symbols.putIfAbsent(ball(label), symbols.size() + 1L);
                    pattern.add(constant(symbols.getOrDefault(ball(label), 0L)));
                }
                yield aggregate(Statistic.ENDS, term, BallMap.listing(symbols).orElse(BallMap.ZERO), pattern);
            }
            case FROM -> {
                List<Integer> sources = model.steps().get(term.step()).sources();
                SortedMap<Long, Long> named = new TreeMap<>();
                for (int i = 0; i < sources.size(); i++) {
                    if (sources.get(i).equals(term.items().get(0))) {
                        named.put((long) i, 1L);
                    }
                }
                yield new Expression.Lookup(
                        BallMap.listing(named).orElse(BallMap.ZERO),
                        new Expression.Read(pick(term.step())),
                        Fault.overflow(term.place()));
            }
        };
    }

    private Expression n(Expr.Term term) {
        long fixed = 0;
        List<Expression> parts = new ArrayList<>();
        for (int index : model.stepsSeenBy(term)) {
            Step step = model.steps().get(index);
            if (step.until() == null) {
                fixed = Span.add(fixed, step.draws());
            } else {
                parts.add(
                        throwsAgain(step)
                                ? new Expression.Read(throwCount(index))
                                : sum(drawn.get(index), BallMap.ONE, term.place()));
            }
        }
        if (fixed > 0 || parts.isEmpty()) {
            parts.add(constant(fixed));
        }
        return total(parts, term.place());
    }

    /** In halves, so that thousands of waits make no deep expression. */
    private static Expression total(List<Expression> parts, Place place) {
        int half = (parts.size() + 1) / 2;
        return parts.size() == 1
                ? parts.get(0)
                : plus(total(parts.subList(0, half), place), total(parts.subList(half, parts.size()), place), place);
    }

    private Expression aggregate(Statistic statistic, Expr.Term term, BallMap view, List<Expression> operands) {
        if (term.step() == Expr.Term.ALL_STEPS && statistic == Statistic.SUM && addsUpByStep) {
            Expression total = sum(drawn.get(0), view, term.place());
            for (Hand hand : drawn.subList(1, drawn.size())) {
                total = plus(total, sum(hand, view, term.place()), term.place());
            }
            return total;
        }
        if (term.step() == Expr.Term.ALL_STEPS && together == null) {
            together = hand("drawn", false, List.of());
        }
        Hand hand = term.step() == Expr.Term.ALL_STEPS ? requireNonNull(together) : drawn.get(term.step());
        return new Expression.Aggregate(
                statistic, hand, view, operands, term.isRank() ? tooFewBalls(term) : Fault.overflow(term.place()));
    }

    private static boolean throwsAgain(Step step) {
        return step.pick() == Step.Pick.ROLL && step.until() != null;
    }

    private long ball(int label) {
        return label < model.labels().numerals()
                ? label + 1
                : balls.get(label - model.labels().numerals());
    }

    private Hand hand(String name, boolean isDie, List<Hand.Run> contents) {
        hands.add(new Hand(hands.size(), name, isDie, contents, Long.MAX_VALUE));
        return hands.get(hands.size() - 1);
    }

    private Variable pick(int step) {
        return variable(picks, step, "_from");
    }

    private Variable throwCount(int step) {
        return variable(throwCounts, step, "_throws");
    }

    private Variable variable(Map<Integer, Variable> byStep, int step, String suffix) {
        Variable variable = byStep.get(step);
        if (variable == null) {
            variable = new Variable(variables.size(), model.steps().get(step).name() + suffix);
            variables.add(variable);
            byStep.put(step, variable);
        }
        return variable;
    }

    private static Expression constant(long value) {
        return new Expression.Constant(value);
    }

    private static Expression plus(Expression left, Expression right, Place place) {
        return new Expression.Arithmetic(Operator.PLUS, left, right, place);
    }

    private static Expression sum(Hand hand, BallMap view, Place place) {
        return new Expression.Aggregate(Statistic.SUM, hand, view, List.of(), Fault.overflow(place));
    }

    private static Statement.Block block(List<Statement> statements) {
        return new Statement.Block(null, statements);
    }

    private Fault ranDry(Step step) {
        Set<String> urns = new LinkedHashSet<>();
        for (int source : step.sources()) {
            urns.add(model.sources().get(source).name());
        }
        String listed = String.join(", ", urns);
        String run = urns.size() == 1
                ? "urn " + listed + " runs"
                : step.pick() == Step.Pick.PER_STEP
                        ? "the urn picked from " + listed + " runs"
                        : "urns " + listed + " run";
        return new Fault(
                step.place(),
                run + " dry in step '" + step.name() + "'",
                step.until() == null
                        ? "; draw fewer balls, or put them back with 'back: 1'"
                        : " before its 'until' holds; end the step sooner with 'draw', or put balls back with 'back: 1'");
    }

    private static Fault full(Step step) {
        return new Fault(step.place(), "step '" + step.name() + "' fills an urn past what 64 bits can count", "");
    }

    private static Fault tooManyDraws(Step step) {
        return new Fault(
                step.place(),
                "a trial passed --max-draws ",
                " in step '" + step.name() + "'; raise the limit"
                        + (step.until() == null ? " or draw fewer" : ", or check that its 'until' can hold"));
    }

    static Fault tooFewBalls(Expr.Term term) {
        String name = term.measure().name().toLowerCase(Locale.ROOT);
        boolean single = term.measure() == Expr.Measure.MIN || term.measure() == Expr.Measure.MAX;
        String needs = term.k() == 1 ? "a ball, but none was" : term.k() + " balls, but fewer were";
        return new Fault(term.place(), name + (single ? "" : "(" + term.k() + ")") + " needs " + needs + " drawn", "");
    }

    /** A trial remembers its labels for some terms, and the order of the balls that it adds to an urn. */
    private Fault outOfMemory() {
        String advice = " than fit in Java's memory; end its waits sooner, or give Java more, as with JAVA_OPTS=-Xmx8g";
        for (Expr.Term term : model.labels().size() > MANY_LABELS ? model.terms() : List.<Expr.Term>of()) {
            if (term.k() > 1 || term.measure() == Expr.Measure.DISTINCT || term.measure() == Expr.Measure.MOST) {
                return new Fault(
                        term.place(), "this term counts each label, and a trial drew more different ones", advice);
            }
        }
        Step adding = model.steps().get(0);
        long most = -1;
        for (Step step : model.steps()) {
            if ((step.back() > 1 || step.to() != Step.NOWHERE) && step.draws() > most) {
                adding = step;
                most = step.draws();
            }
        }
        return new Fault(adding.place(), "a trial needs to keep more balls", advice);
    }
}
