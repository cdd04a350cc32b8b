package org.urnbench.internal.syntax.steps;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Place;
import org.urnbench.internal.syntax.common.WrittenQuestion;
import org.urnbench.internal.yaml.Node;

/** Reads {@code ask} and {@code given}. */
final class QuestionReader {
    private final ExpressionReader expressions;
    private final Scope scope;
    private final @Nullable Expr shared;
    private final long sharedTokens;

    QuestionReader(@Nullable Node given, ExpressionReader expressions, Scope scope) {
        this.expressions = expressions;
        this.scope = scope;
        long before = expressions.tokensRead();
        shared = given == null ? null : expressions.condition(given, scope, "given");
        sharedTokens = expressions.tokensRead() - before;
    }

    List<StepQuestion> read(List<WrittenQuestion> written) {
        List<StepQuestion> questions = new ArrayList<>();
        for (WrittenQuestion question : written) {
            // Every question carries the model's 'given', so the engines' work grows with both.
            // Places are compared by hand, since the first call of a record's equals takes tens of milliseconds.
            Place ask = question.ask().place();
            boolean isNamed =
                    question.place().line() != ask.line() || question.place().column() != ask.column();
            expressions.charge(isNamed ? sharedTokens : 0, question.place());
            Expr asked = expressions.value(question.ask(), scope);
            Expr own = question.given() == null ? null : expressions.condition(question.given(), scope, "given");
            Expr given = own == null ? shared : shared == null ? own : new Expr.And(shared, own);
            questions.add(new StepQuestion(question.name(), asked, given, question.place()));
        }
        return questions;
    }
}
