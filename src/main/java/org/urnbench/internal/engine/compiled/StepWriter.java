package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.urnbench.internal.graph.Span;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Step;

/** Writes the code of one step. */
final class StepWriter {
    private final int index;
    private final TrialWriter.Parts parts;
    private final Step step;
    private final Code code;
    private final Digits digits;
    private final Loops loops;
    private final Terms.StepWatch watch;

    private final List<Watcher> all;

    StepWriter(int index, TrialWriter.Parts parts) {
        this.index = index;
        this.parts = parts;
        step = parts.model().steps().get(index);
        code = parts.code();
        digits = parts.digits();
        loops = new Loops(parts);
        watch = parts.terms().of(index);
        all = Stream.of(watch.forUntil, watch.forLater, parts.terms().acrossSteps())
                .flatMap(List::stream)
                .toList();
    }

    void write() {
        watch.forLater.forEach(Watcher::clear);
        watch.forUntil.forEach(Watcher::clear);
        if (step.pick() == Step.Pick.PER_STEP) {
            pickByWeight();
        }
        if (step.draws() == 0) {
            return;
        }
        if (step.pick() == Step.Pick.ROLL) {
            roll();
        } else if (!Separation.applies(parts.model(), parts.flow(), index)) {
            draw(step.sources());
        } else if (step.pick() == Step.Pick.PER_BALL) {
            pickAllAndThenDraw();
        } else {
            for (int source : new LinkedHashSet<>(step.sources())) {
                digits.close();
                code.line("if (" + watch.picked + " == " + source + ") {");
                draw(List.of(source));
                digits.close();
                code.line("}");
            }
        }
    }

    private void pickByWeight() {
        String digit =
                digits.below(step.weights().stream().mapToLong(Long::longValue).sum());
        List<String> changes =
                new ArrayList<>(List.of(Code.literal(step.sources().get(0))));
        long passed = 0;
        for (int i = 1; i < step.sources().size(); i++) {
            passed += step.weights().get(i - 1);
            int change = step.sources().get(i) - step.sources().get(i - 1);
            changes.add("((" + Code.literal(passed - 1) + " - " + digit + ") >>> 63) * " + Code.literal(change));
        }
        code.line(watch.picked + " = (int) " + Terms.balancedSum(changes) + ";");
    }

    private Draws from(List<Integer> sources) {
        return new Draws(parts, index, sources, watch.picked);
    }

    private void draw(List<Integer> sources) {
        Draws draws = from(sources);
        if (step.until() != null) {
            await(step.until(), ballByBall(draws));
        } else {
            drawFixed(draws, step.draws());
        }
    }

    private void drawFixed(Draws draws, long count) {
        Optional<Handful> handful =
                all.stream().allMatch(Counters.class::isInstance) ? draws.handful() : Optional.empty();
        if (handful.isPresent()) {
            byHandfuls(handful.get(), count, all);
        } else {
            loops.repeat(count, ballByBall(draws));
        }
    }

    private Loops.Turn ballByBall(Draws draws) {
        return new Loops.Turn(draws.perWord(), draws::beginStretch, drawn -> show(draws.ball(drawn), all));
    }

    private void byHandfuls(Handful handful, long count, List<Watcher> counters) {
        int size = handful.largest();
        loops.repeat(
                count / size,
                new Loops.Turn(handful.perWord(), turns -> {}, done -> show(handful.draw(size), counters)));
        if (count % size > 0) {
            show(handful.draw((int) (count % size)), counters);
        }
    }

    /** See {@link Separation}. */
    private void pickAllAndThenDraw() {
        Counters picks = new Counters(code, step.draws(), true);
        Map<Integer, String> counts = new LinkedHashMap<>();
        for (int source : step.sources()) {
            counts.computeIfAbsent(source, unused -> picks.add(picked -> picked == source ? 1 : 0, Span.TRUTH));
        }
        picks.clear();
        int[] sources = step.sources().stream().mapToInt(Integer::intValue).toArray();
        byHandfuls(new Handful(sources, digits), step.draws(), List.of(picks));
        counts.forEach((source, count) -> loops.countDown(code.let("long", count), ballByBall(from(List.of(source)))));
    }

    private void roll() {
        List<Integer> dice = step.sources();
        if (step.until() == null) {
            if (dice.stream().distinct().count() == 1) {
                drawFixed(from(dice), dice.size());
            } else {
                dice.forEach(die -> show(from(List.of(die)).ball(-1), all));
            }
            return;
        }
        // Counters are cheap enough to see every throw; other watchers see the last one after the loop.
        List<Watcher> inLoop = Stream.concat(
                        watch.forUntil.stream(), watch.forLater.stream().filter(Counters.class::isInstance))
                .toList();
        List<Watcher> afterLoop =
                all.stream().filter(watcher -> !inLoop.contains(watcher)).toList();
        List<String> kept = dice.stream().map(die -> code.let("long", "0L")).toList();
        Ball[] lastThrow = new Ball[dice.size()];
        int dicePerWord = dice.stream()
                .mapToInt(die -> from(List.of(die)).perWord())
                .min()
                .orElseThrow();
        int throwsPerWord = Math.max(1, Math.min(dicePerWord, parts.unroll()) / dice.size());
        await(step.until(), new Loops.Turn(throwsPerWord, turns -> {}, done -> {
            inLoop.forEach(Watcher::clear);
            for (int i = 0; i < dice.size(); i++) {
                Ball ball = from(List.of(dice.get(i))).ball(-1);
                show(ball, inLoop);
                code.line(kept.get(i) + " = " + ball.variable() + ";");
                lastThrow[i] = ball.in(kept.get(i));
            }
        }));
        for (Ball ball : lastThrow) {
            show(ball, afterLoop);
        }
    }

    private void await(Expr until, Loops.Turn turn) {
        long limit = parts.limits().maxDraws();
        String check = "if (" + watch.draws + " > " + parts.drawsLeft() + ") "
                + code.raise(() -> Faults.tooManyDraws(step, limit));
        loops.await(watch.draws, step.draws(), turn, jump -> parts.expressions().jumpIf(until, jump), check);
        code.line(parts.drawsLeft() + " -= " + watch.draws + ";");
    }

    private static void show(Ball ball, List<Watcher> watchers) {
        watchers.forEach(watcher -> watcher.see(ball));
    }
}
