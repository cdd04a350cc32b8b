package org.urnbench.internal.playground;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.playground.WorkerMain.Signal;
import org.urnbench.internal.report.Report;
import org.urnbench.internal.results.Distributions;
import org.urnbench.internal.results.QuestionResult;
import org.urnbench.internal.results.ResultTable;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.Tables;
import org.urnbench.internal.study.Definition;
import org.urnbench.internal.study.ModelDefinition;
import org.urnbench.internal.syntax.ModelFile;
import org.urnbench.internal.text.ParamValues;

/** Answers one request, in a worker: by the solver if it can, and otherwise by ever longer runs. */
final class Evaluation {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private static final int MOST_WARNINGS = 20;
    private static final long FIRST_TRIALS = 10;

    /** Most models are solved within this time, and then need no trials. */
    private static final long SOLVER_HEAD_START_MILLIS = 150;

    /** A run that is over sooner than this is followed by a longer one before anything is shown. */
    private static final long SHOWN_AFTER_MILLIS = 15;

    /** A run of this length is the last, since the next would take three times as long. */
    private static final long LAST_RUN_MILLIS = 1500;

    /** Planning cannot be cancelled. Once there is an estimate, an edit or a busy server gets this long to end the work first. */
    private static final long PAUSE_BEFORE_PLANNING_MILLIS = Allowance.USUAL.millisOnceAnswered();

    private final Request request;
    private final BiConsumer<Signal, String> page;
    private final Set<String> warnings = new LinkedHashSet<>();

    private @Nullable List<Update.Param> params;

    Evaluation(Request request, BiConsumer<Signal, String> page) {
        this.request = request;
        this.page = page;
    }

    /** Ends early when its thread is interrupted. */
    void perform() {
        try {
            ModelFile model = parse();
            if (request.download().equals("model")) {
                Map<String, String> files = new LinkedHashMap<>(Map.of(request.name() + ".yaml", model.text()));
                files.putAll(model.deckTexts());
                send(null, files, null);
            } else if (request.download().isEmpty()) {
                Inquiry inquiry = read(model);
                answer(inquiry, new Solving(inquiry, request.simulates()));
            } else {
                download(read(model));
            }
        } catch (InterruptedException | CancellationException stopped) {
            Thread.currentThread().interrupt();
        } catch (BadInput fault) {
            Update.Remark remark = remark(String.valueOf(fault.getMessage()));
            send(null, Map.of(), new Update.Remark(remark.message() + hint(fault), remark.line(), remark.column()));
        } catch (OutOfMemoryError e) {

            fail("this model needs more memory than the playground allows; 'urnbench run' has more");
        } catch (IOException | RuntimeException | Error e) {
            fail("unexpected failure: " + e);
        }
    }

    /** What the page needs beyond the advice that suits a command. */
    private String hint(BadInput fault) {
        if (Limits.isTooManyDraws(fault)) {
            return ". The playground's limit is fixed; 'urnbench run' takes a higher one";
        }
        boolean listsSeveral = request.isExpression()
                && params == null
                && request.model().strip().contains("\n");
        return listsSeveral ? ". To compare several expressions, write ask: {a: 3d6, b: 4d6kh3}" : "";
    }

    private ModelFile parse() throws InterruptedException {
        Round.requireNotStopped();
        if (request.model().isBlank()) {
            throw new BadInput("there is no model yet; type one such as 4d6kh3, or start from an example");
        }
        return request.isExpression()
                ? ModelFile.ofExpression(request.model())
                : ModelFile.parse(request.name(), request.model(), request.decks());
    }

    private Inquiry read(ModelFile model) {
        Definition definition = new ModelDefinition(model);
        Map<String, BigDecimal> written =
                definition.at(Map.of(), new ArrayList<>()).params();
        // The sliders must stay when it is their own value that is at fault.
        params = params(written, written);
        Inquiry inquiry = new Inquiry(request, definition, written, warnings);
        params = params(inquiry.points().get(0).params(), written);
        send(null, Map.of(), null);
        return inquiry;
    }

    private static List<Update.Param> params(Map<String, BigDecimal> values, Map<String, BigDecimal> written) {
        List<Update.Param> params = new ArrayList<>();
        written.forEach((name, value) -> params.add(
                new Update.Param(name, ParamValues.typed(values.getOrDefault(name, value)), ParamValues.typed(value))));
        return params;
    }

    private void answer(Inquiry inquiry, Solving solving) throws InterruptedException {
        boolean solved = solving.solvesAll(request.simulates() ? 0 : SOLVER_HEAD_START_MILLIS);
        if (!solved) {
            long trials = firstEstimate(inquiry, solving);
            long pause = trials == FIRST_TRIALS ? 0 : PAUSE_BEFORE_PLANNING_MILLIS;
            solved = solving.solvesAll(pause) || narrow(inquiry, solving, trials);
        }
        if (solved) {
            show(Report.of(solving.rows(), inquiry.environment(0, List.of())), 0, "");
        }
    }

    /** Returns the trials for the next run. */
    private long firstEstimate(Inquiry inquiry, Solving solving) throws InterruptedException {
        Round round;
        try {
            round = Round.run(inquiry.interpretedJobs(), FIRST_TRIALS);
            // The first run also loads classes, so its time says little unless it is long.
            while (round.millis() < (round.trials() == FIRST_TRIALS ? SOLVER_HEAD_START_MILLIS : SHOWN_AFTER_MILLIS)) {
                round = Round.run(round.jobs(), round.nextTrials());
            }
        } catch (BadInput longOrFaulty) {
            // The real run has the real limits, and reports a fault.
            return FIRST_TRIALS;
        }
        show(inquiry, solving, round);
        return round.nextTrials();
    }

    /** Returns whether the solver overtook the runs. */
    private boolean narrow(Inquiry inquiry, Solving solving, long trials) throws InterruptedException {
        for (Round round = Round.run(inquiry.jobs(), trials);
                !solving.solvesAll(0);
                round = Round.run(round.jobs(), round.nextTrials())) {
            boolean last = round.trials() >= Allowance.MOST_TRIALS
                    || (round.trials() > trials && round.millis() >= LAST_RUN_MILLIS);
            boolean solverIsDone = solving.isDone();
            if (last || round.millis() >= SHOWN_AFTER_MILLIS) {
                show(inquiry, solving, round);
            }
            if (last) {
                boolean solved = solving.solvesAll(Long.MAX_VALUE);
                if (!solved && !solverIsDone) {
                    show(inquiry, solving, round);
                }
                return solved;
            }
        }
        return true;
    }

    private void download(Inquiry inquiry) throws InterruptedException, IOException {
        long trials = Inquiry.integer(request.trials(), "the number of trials")
                .min(BigInteger.valueOf(Allowance.MOST_TRIALS))
                .max(BigInteger.ZERO)
                .longValue();
        Solving solving = new Solving(inquiry, trials > 0);
        Round round = Round.run(trials == 0 ? List.of() : inquiry.jobs(), trials);
        if (!solving.solvesAll(Long.MAX_VALUE) && trials == 0) {
            throw new BadInput("not every question has an exact answer, so a download needs a number of trials");
        }
        List<QuestionResult> results = round.results(solving);
        if (request.download().equals("csv")) {
            send("", trials == 0 ? Tables.exact(solving.rows()) : Tables.estimates(QuestionResult.rows(results)));
        } else if (request.download().equals("distribution")) {
            send(
                    "-distribution",
                    trials == 0
                            ? Tables.exactValues(solving.rows())
                            : Tables.distributions(Distributions.forReport(results)));
        } else {
            Report report = trials == 0
                    ? Report.of(solving.rows(), inquiry.environment(0, List.copyOf(warnings)))
                    : Report.of(Results.of(results, inquiry.environment(trials, List.copyOf(warnings))));
            send(null, Map.of(request.name() + ".html", report.html()), null);
        }
    }

    /** Without the model's warnings, which the page marks in the editor. */
    private void show(Inquiry inquiry, Solving solving, Round round) {
        show(
                Report.of(Results.of(round.results(solving), inquiry.environment(round.trials(), List.of()))),
                round.trials(),
                solving.obstacle());
    }

    private void show(Report report, long trials, String obstacle) {
        send(new Update.Answer(report.findings(), report.charts(), trials, obstacle), Map.of(), null);
    }

    private void send(String suffix, ResultTable<?> table) throws IOException {
        StringWriter csv = new StringWriter();
        table.writeCsv(csv);
        send(null, Map.of(request.name() + suffix + ".csv", csv.toString()), null);
    }

    private void fail(String message) {
        send(null, Map.of(), remark(message));
    }

    private Update.Remark remark(String message) {
        return Update.Remark.of(request.isExpression() ? "expression" : request.name(), message);
    }

    private void send(Update.@Nullable Answer answer, Map<String, String> files, Update.@Nullable Remark fault) {
        List<Update.Remark> remarks =
                warnings.stream().limit(MOST_WARNINGS).map(this::remark).toList();
        String json = JSON.toJson(new Update(params, remarks, answer, files, fault));
        if (json.length() > Allowance.ANSWER_CHARS && fault == null) {
            throw new BadInput(
                    "the answer is too large for the playground; ask fewer questions, or use 'urnbench run'");
        }
        page.accept(answer == null ? Signal.PROGRESS : Signal.ANSWER, json);
    }
}
