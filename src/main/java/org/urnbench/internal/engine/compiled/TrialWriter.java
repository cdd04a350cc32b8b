package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.graph.Flow;
import org.urnbench.internal.graph.Ranges;
import org.urnbench.internal.model.Expr;
import org.urnbench.internal.model.Faults;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.model.Question;
import org.urnbench.internal.model.Step;

/** Writes the code of one trial: its steps, unrolled as far as a word of random bits reaches, and then its questions. */
final class TrialWriter {
    /** A wait throws away the rest of its word when it ends, so a longer body would gain little. */
    private static final int LONGEST_WAIT_BODY = 8;

    private final Model model;
    private final Limits limits;
    private final Code code;
    private final int unroll;
    private final Digits digits;
    private final Stock stock;
    private final Terms terms;
    private final Draws draws;
    private final Expressions expressions;
    private final String drawsLeft;

    /** No stretch of code draws more than {@code unroll} balls. */
    TrialWriter(Model model, Limits limits, Code code, int unroll) {
        this.model = model;
        this.limits = limits;
        this.code = code;
        this.unroll = unroll;
        Flow flow = new Flow(model, Limits.HIGHEST_MAX_DRAWS + LONGEST_WAIT_BODY);
        Ranges ranges = new Ranges(model, flow);
        digits = new Digits(code);
        stock = new Stock(model, flow, code);
        terms = new Terms(model, flow, ranges, code, stock);
        draws = new Draws(model, flow, code, digits, stock);
        expressions = new Expressions(code, terms, ranges);
        drawsLeft = code.variable("long");
    }

    void write() {
        code.line(drawsLeft + " = drawsToWait;");
        stock.refill();
        terms.acrossSteps().forEach(Watcher::clear);
        for (int index = 0; index < model.steps().size(); index++) {
            breakIfLong();
            step(index);
        }
        for (int index = 0; index < model.questions().size(); index++) {
            breakIfLong();
            question(index);
        }
        code.endMethod();
    }

    private void breakIfLong() {
        if (code.wantsBreak()) {
            digits.close();
            code.endMethod();
        }
    }

    private void step(int index) {
        Step step = model.steps().get(index);
        Terms.StepWatch watch = terms.of(index);
        List<Watcher> later = new ArrayList<>(watch.forLater);
        later.forEach(Watcher::clear);
        later.addAll(terms.acrossSteps());
        watch.forUntil.forEach(Watcher::clear);
        List<Watcher> all = new ArrayList<>(later);
        all.addAll(watch.forUntil);
        if (step.pick() == Step.Pick.PER_STEP) {
            code.line(watch.picked + " = " + draws.pickByWeight(step) + ";");
        }
        Expr until = step.until();
        if (step.draws() == 0) {
            return;
        } else if (step.pick() == Step.Pick.ROLL && until == null) {
            step.sources().forEach(source -> show(draws.die(source), all));
        } else if (until == null) {
            drawFixed(index, all);
        } else if (step.pick() == Step.Pick.ROLL) {
            rollUntil(index, until, later);
        } else {
            int body = Math.min(draws.perWord(index), Math.min(unroll, LONGEST_WAIT_BODY));
            await(index, until, body, () -> show(draws.ball(index, -1, watch.picked), all));
        }
    }

    private void drawFixed(int index, List<Watcher> watchers) {
        long count = model.steps().get(index).draws();
        String picked = terms.of(index).picked;
        long looped = 0;
        if (count > unroll) {
            int body = Math.min(draws.perWord(index), unroll);
            looped = count - count % body;
            String turn = code.name();
            digits.close();
            String type = count <= Integer.MAX_VALUE ? "int " : "long ";
            code.line("for (" + type + turn + " = 0; " + turn + " < (" + type + ") " + count / body + "L; " + turn
                    + "++) {");
            for (int i = 0; i < body; i++) {
                show(draws.ball(index, -1, picked), watchers);
            }
            digits.close();
            code.line("}");
        }
        for (long drawn = looped; drawn < count; drawn++) {
            show(draws.ball(index, drawn, picked), watchers);
        }
    }

    /** Only the until looks at every throw; the other watchers see the last one after the loop. */
    private void rollUntil(int index, Expr until, List<Watcher> later) {
        List<Integer> dice = model.steps().get(index).sources();
        List<Watcher> forUntil = terms.of(index).forUntil;
        List<String> kept = dice.stream().map(die -> code.let("long", "0L")).toList();
        Ball[] lastThrow = new Ball[dice.size()];
        long faces = dice.stream()
                .mapToLong(die -> model.sources().get(die).size())
                .max()
                .orElseThrow();
        int body = Math.max(1, Math.min(Digits.perWord(faces), Math.min(unroll, 2 * LONGEST_WAIT_BODY)) / dice.size());
        await(index, until, Math.min(body, LONGEST_WAIT_BODY), () -> {
            forUntil.forEach(Watcher::clear);
            for (int i = 0; i < dice.size(); i++) {
                Ball ball = draws.die(dice.get(i));
                show(ball, forUntil);
                code.line(kept.get(i) + " = " + ball.variable() + ";");
                lastThrow[i] = ball.in(kept.get(i));
            }
        });
        for (Ball ball : lastThrow) {
            show(ball, later);
        }
    }

    private void await(int index, Expr until, int body, Runnable drawOnce) {
        Step step = model.steps().get(index);
        String n = terms.of(index).draws;
        String tooLong =
                "if (" + n + " > " + drawsLeft + ") " + code.raise(() -> Faults.tooManyDraws(step, limits.maxDraws()));
        digits.close();
        code.line(n + " = 0L; while (true) {");
        for (int i = 0; i < body; i++) {
            code.line(n + " += 1L;");
            drawOnce.run();
            expressions.jumpIf(until, "break;");
            if (step.draws() != Step.UNCAPPED) {
                code.line("if (" + n + " == " + step.draws() + "L) break;");
            }
        }
        digits.close();
        code.line(tooLong + " }");
        code.line(tooLong + " " + drawsLeft + " -= " + n + ";");
    }

    private static void show(Ball ball, List<Watcher> watchers) {
        watchers.forEach(watcher -> watcher.see(ball));
    }

    private void question(int index) {
        Question question = model.questions().get(index);
        String accepted = code.variable("int");
        code.afterBatch("accepted[" + index + "] = " + accepted + ";");
        code.line("{");
        String counts = question.given() == null ? "1L" : expressions.value(question.given());
        boolean guarded = question.given() != null && expressions.mayFault(question.ask());
        code.line(guarded ? "if (" + counts + " != 0L) {" : "{");
        String value = expressions.value(question.ask());
        if (question.isProbability()) {
            String hits = code.variable("long");
            code.line(hits + " += " + value + " & " + counts + ";");
            code.afterBatch("hits[" + index + "] += " + hits + ";");
        } else {
            code.line(code.field("long[]", "values[" + index + "]") + "[" + accepted + "] = " + value + ";");
        }
        code.line(accepted + " += (int) " + counts + "; } }");
    }
}
