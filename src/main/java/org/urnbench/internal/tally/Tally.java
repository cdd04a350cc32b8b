package org.urnbench.internal.tally;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** What some trials gave, per question. */
public final class Tally implements Serializable {
    private static final long serialVersionUID = 1L;

    private final QuestionTally[] questions;
    private long trials;

    /** No trials yet; each histogram keeps at most {@code bins} bins. */
    public Tally(int questionCount, int bins) {
        questions = new QuestionTally[questionCount];
        for (int i = 0; i < questionCount; i++) {
            questions[i] = new QuestionTally(bins);
        }
    }

    /** No trials yet, of questions that may be real. */
    public static Tally empty(List<ValueType> types, int bins) {
        List<QuestionTally> questions = new ArrayList<>();
        for (ValueType type : types) {
            questions.add(type == ValueType.REAL ? QuestionTally.real(0) : new QuestionTally(bins));
        }
        return new Tally(0, questions);
    }

    public Tally(long trials, List<QuestionTally> questions) {
        this.trials = trials;
        this.questions = questions.toArray(new QuestionTally[0]);
    }

    public long trials() {
        return trials;
    }

    public int questionCount() {
        return questions.length;
    }

    public QuestionTally question(int index) {
        return questions[index];
    }

    public void addTrials(long count) {
        trials = Math.addExact(trials, count);
    }

    public void merge(Tally other) {
        addTrials(other.trials);
        for (int i = 0; i < questions.length; i++) {
            questions[i].merge(other.questions[i]);
        }
    }
}
