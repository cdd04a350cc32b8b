package org.urnbench.internal.engine.compiled;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.compiled.hands.Hands;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.RandomCode;

/** Writes the code of a batch of trials: for each the fresh hands, the body, and then the questions. */
final class TrialWriter {
    private final Program program;
    private final Code code;
    private final List<Statement> parts;
    private final Hands hands;
    private final ExpressionWriter expressions;
    private final StatementWriter statements;
    private final Map<Integer, List<List<Expression>>> shortcuts;

    /** The variables of one question. {@code answers} counts a probability's successes, or is the array of a mean's values. */
    private record Answers(Question question, String accepted, String answers, String divisors) {}

    /** No stretch of code is longer than {@code unroll} balls. */
    TrialWriter(LoopCost cost, Code code, RandomCode random, int unroll) {
        Facts facts = cost.facts;
        this.code = code;
        program = facts.program();
        parts = cost.tables.parts(program.body());
        hands = new Hands(facts, cost.bounds, code, random, opened(parts, cost.tables));
        expressions = new ExpressionWriter(code, cost, hands);
        statements = new StatementWriter(code, random, hands, expressions, cost, unroll);
        statements.announce(program.body(), 0);
        program.questions()
                .forEach(question -> question.expressions().forEach(part -> expressions.announce(part, false)));
        hands.settle();
        shortcuts = cost.engine == Engine.REPLAY || program.body().section() != null
                ? Map.of()
                : Shortcuts.find(facts, cost);
    }

    /** With the parts of each block in its place, unless it is a table or may be left early. */
    private static List<Statement> opened(List<Statement> statements, Tabulation tables) {
        return statements.stream()
                .flatMap(statement -> statement instanceof Statement.Block
                                && tables.of(statement) == null
                                && Nodes.statements(statement).stream().noneMatch(Statement.Exit.class::isInstance)
                        ? opened(tables.parts(statement), tables).stream()
                        : Stream.of(statement))
                .toList();
    }

    /** Writes {@code inRow} trials in a row, so that short ones can share a word. */
    void write(int inRow, boolean countsDraws) {
        List<Answers> all = IntStream.range(0, program.questions().size())
                .mapToObj(this::declare)
                .toList();
        String allowed = code.variable("long", "maxDraws");
        String trial = code.name();
        code.loop(Code.fill("$: for (int $ = 0; $ < trials; $++)", trial, trial, trial, trial), () -> {
            for (int written = 0; written < inRow; written++) {
                code.line(written == 0 ? "" : Code.fill("if (++$ == trials) break $;", trial, trial));
                String drawsLeft = code.let(allowed);
                statements.limit.startTrial(drawsLeft, countsDraws);
                expressions.startVariables(program.body());
                hands.refill(trial);
                String whole = code.name();
                Runnable rest = () -> {
                    writeBody(whole);
                    all.forEach(answers -> answer(answers, trial));
                };
                if (shortcuts.isEmpty()) {
                    rest.run();
                } else {
                    code.block(whole + ":", rest);
                }
            }
        });
    }

    private void writeBody(String label) {
        List<Statement> body = shortcuts.isEmpty() ? List.of(program.body()) : parts;
        for (int index = 0; index < body.size(); index++) {
            List<List<Expression>> needs = shortcuts.get(index);
            if (needs != null && needs.stream().flatMap(List::stream).allMatch(expressions::isHarmless)) {
                List<String> alive = needs.stream()
                        .map(all -> code.join(
                                " & ", all.stream().map(expressions::sign).toList()))
                        .toList();
                code.line("if ($ >= 0L) break $;", code.let(code.join(" | ", alive)), label);
            }
            statements.write(body.get(index));
            statements.limit.settle();
        }
    }

    private Answers declare(int index) {
        Question question = program.questions().get(index);
        String accepted = question.given() == null ? "trials" : code.variable("int", "0");
        String answers = question.isProbability()
                ? code.variable("long", "0L")
                : code.variable("long[]", "values[" + index + "]");
        code.afterBatch("accepted[$] = $;", index, accepted);
        code.afterBatch(question.isProbability() ? Code.fill("hits[$] = $;", index, answers) : "");
        return new Answers(
                question,
                accepted,
                answers,
                question.divisor() == null ? "" : code.variable("long[]", "divisors[" + index + "]"));
    }

    private void answer(Answers to, String trial) {
        Question question = to.question;
        Expression given = question.given();
        String counts = given == null ? "1L" : code.let(expressions.value(given));
        Runnable write = () -> {
            String place = given == null ? trial : to.accepted;
            String value = expressions.value(question.value());
            code.line(
                    question.isProbability()
                            ? Code.fill("$ += $ & $;", to.answers, value, counts)
                            : Code.fill("$[$] = $;", to.answers, place, value));
            if (question.divisor() != null) {
                code.line("$[$] = $;", to.divisors, place, expressions.value(question.divisor()));
            }
            code.line(given == null ? "" : Code.fill("$ += (int) $;", to.accepted, counts));
        };
        if (given == null || question.expressions().stream().skip(1).allMatch(expressions::isHarmless)) {
            write.run();
        } else {
            code.block("if (" + counts + " != 0L)", write);
        }
    }
}
