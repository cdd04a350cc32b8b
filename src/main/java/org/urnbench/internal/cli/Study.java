package org.urnbench.internal.cli;

import java.util.ArrayList;
import java.util.List;
import org.urnbench.internal.model.Question;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.Kind;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.RunFacts;
import org.urnbench.internal.results.Subject;
import org.urnbench.internal.run.Job;
import org.urnbench.internal.run.Outcome;
import org.urnbench.internal.stats.Estimator;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.QuestionTally;

/**
 * The questions about one subject, which turn a tally into results.
 *
 * @param probabilities for each question, whether it asks for a probability
 */
record Study(
        Subject subject, List<String> questions, List<Boolean> probabilities, long defaultTrials, Answers answers) {
    /** Runs the solver, which refuses a model whose graph shows a fault. */
    static Study of(Point point) {
        List<String> questions = new ArrayList<>();
        for (Question question : point.model().questions()) {
            questions.add(question.name());
        }
        return new Study(
                point.subject(),
                questions,
                point.model().probabilities(),
                point.model().trials(),
                new QuickAnswers(point.model()));
    }

    List<QuestionResult> results(Job job, Outcome outcome, Estimator estimator) {
        RunFacts facts = new RunFacts(
                subject,
                new Backend(job.generator().id(), job.engine().id()),
                outcome.stream(),
                job.seed(),
                outcome.tally().trials(),
                outcome.threads(),
                outcome.seconds(),
                outcome.stopped().id());
        List<QuestionResult> results = new ArrayList<>();
        for (int i = 0; i < questions.size(); i++) {
            QuestionTally tally = outcome.tally().question(i);
            List<Histogram.Bin> bins =
                    probabilities.get(i) ? List.of() : tally.histogram().bins();
            results.add(new QuestionResult(
                    facts,
                    questions.get(i),
                    Kind.of(probabilities.get(i)),
                    tally,
                    estimator,
                    answers.answer(i),
                    bins.isEmpty()
                            ? null
                            : answers.chances(i, bins.get(bins.size() - 1).last())));
        }
        return results;
    }
}
