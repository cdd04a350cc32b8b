package org.urnbench.internal.engine.compiled;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Statement;
import org.urnbench.internal.engine.Effort;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;
import org.urnbench.internal.engine.compiled.source.LoopClass;
import org.urnbench.internal.engine.compiled.source.RandomCode;
import org.urnbench.internal.engine.compiled.source.ReplayCode;
import org.urnbench.internal.engine.compiled.source.TrialLoop;
import org.urnbench.internal.engine.interpreter.DerivedAnswers;
import org.urnbench.internal.tally.QuestionTally;
import org.urnbench.internal.tally.QuotientCounter;
import org.urnbench.internal.tally.Tally;
import org.urnbench.internal.tally.ValueCounter;

/**
 * The kernel for any program that a table does not serve well. It writes the loop that a programmer would write for this
 * one program, compiles it, and lets the JIT do the rest. It gains on such a loop by taking several draws from each
 * random word, by keeping hands in registers, and by counting without branches.
 */
public final class CompiledKernel implements Kernel {
    /** Code of so many characters usually fits in one method that the JIT compiles. */
    private static final int SHORT_CODE = 18_000;

    private static final int LONGEST_CODE = 2_000_000;
    private static final long WIDE_VALUES = 1 << 16;

    private final Facts facts;
    private final Limits limits;
    private final TrialLoop loop;

    /** Per question: a {@link ValueCounter}, a {@link QuotientCounter}, or null for a probability. */
    private final @Nullable Object[] counters;

    CompiledKernel(Facts facts, Limits limits, TrialLoop loop) {
        this.facts = facts;
        Program program = facts.program();
        this.limits = limits;
        this.loop = loop;
        int questions = program.questions().size();
        counters = new Object[questions];
        loop.maxDraws = limits.maxDraws();
        loop.hits = new long[questions];
        loop.accepted = new int[questions];
        loop.values = new long[questions][];
        loop.divisors = new long[questions][];
        for (int i = 0; i < questions; i++) {
            Question question = program.questions().get(i);
            loop.values[i] = new long[question.isProbability() ? 0 : ValueCounter.BATCH];
            loop.divisors[i] = new long[question.divisor() == null ? 0 : ValueCounter.BATCH];
            counters[i] = question.divisor() != null
                    ? new QuotientCounter()
                    : question.isProbability() ? null : new ValueCounter();
        }
    }

    /** Throws {@link Declined} when the code would be too long. */
    public static Plan plan(Facts facts, Limits limits, Engine engine, String whyNoTable) {
        return plan(new LoopCost(facts, engine), limits, whyNoTable);
    }

    public static Plan plan(LoopCost cost, Limits limits, String whyNoTable) {
        Supplier<Kernel> kernels = kernels(cost, limits, usualCode(cost.engine));
        Plan counting = new Plan(
                "compiled loop",
                whyNoTable + ", so a loop was written and compiled for it",
                blockTrials(cost),
                cost.engine == Engine.REPLAY ? new ReplayLoops(cost.original, limits, kernels)::newKernel : kernels);
        return DerivedAnswers.around(counting, cost.keys, limits);
    }

    static Supplier<Kernel> kernels(LoopCost cost, Limits limits, Function<Code, RandomCode> random) {
        Facts facts = cost.facts;
        LoopClass loops = LoopClass.of(write(cost, limits, random));
        return () -> new CompiledKernel(facts, limits, loops.newLoop());
    }

    private static Function<Code, RandomCode> usualCode(Engine engine) {
        return engine == Engine.REPLAY ? ReplayCode::new : Digits::new;
    }

    /** A block's histogram may take a millisecond to find the width of its bins, which short trials must make up for. */
    private static long blockTrials(LoopCost cost) {
        Program program = cost.facts.program();
        boolean isWide = program.questions().stream()
                .map(question -> cost.facts.bounds(1).of(question.value()))
                .anyMatch(values -> values.minus(values).high() > WIDE_VALUES);
        long usual = Effort.of(program).blockTrials(1 << 22);
        return isWide && usual >= 1 << 16 ? 8 * usual : usual;
    }

    static Code write(LoopCost cost, Limits limits) {
        return write(cost, limits, usualCode(cost.engine));
    }

    /** The most unrolled form that stays short. */
    private static Code write(LoopCost cost, Limits limits, Function<Code, RandomCode> random) {
        Statement body = cost.facts.program().body();
        boolean countsDraws = cost.mostDraws(body) > limits.maxDraws();
        for (int unroll = 64; ; unroll /= 2) {
            Code code = new Code(unroll > 4 ? SHORT_CODE : LONGEST_CODE);
            try {
                int inRow = unroll >= 32 ? Math.min(2, cost.perWord(body)) : 1;
                RandomCode calls = random.apply(code);
                new TrialWriter(cost, code, calls, unroll).write(inRow, countsDraws);
                if (unroll <= 4 || !calls.isTooUnrolled()) {
                    return code;
                }
            } catch (Declined tooLong) {
                if (unroll <= 4) {
                    throw tooLong;
                }
            }
        }
    }

    @Override
    public Tally run(Supplier<RandomGenerator> stream, long trials) {
        RandomGenerator random = stream.get();
        List<QuestionTally> tallies = new ArrayList<>();
        for (int i = 0; i < counters.length; i++) {
            tallies.add(
                    counters[i] instanceof QuotientCounter counter
                            ? counter.open()
                            : new QuestionTally(facts.bins(i, limits.bins())));
            if (counters[i] instanceof ValueCounter counter) {
                counter.open(tallies.get(i));
            }
        }
        inTrials(loop::reset);
        for (long left = trials; left > 0; left -= ValueCounter.BATCH) {
            int batch = (int) Math.min(left, ValueCounter.BATCH);
            inTrials(() -> loop.run(random, batch));
            for (int i = 0; i < counters.length; i++) {
                collect(i, tallies.get(i));
            }
        }
        for (int i = 0; i < counters.length; i++) {
            if (counters[i] instanceof ValueCounter counter) {
                counter.flush();
            } else if (counters[i] instanceof QuotientCounter counter) {
                counter.close();
            }
        }
        return new Tally(trials, tallies);
    }

    /** Memory that runs out here is the model's fault, unlike memory for the tallies. */
    private void inTrials(Runnable work) {
        try {
            work.run();
        } catch (OutOfMemoryError trialTooLarge) {
            throw facts.program().outOfMemory().raise();
        }
    }

    private void collect(int question, QuestionTally tally) {
        int accepted = loop.accepted[question];
        if (counters[question] instanceof ValueCounter counter) {
            counter.add(loop.values[question], accepted);
        } else if (counters[question] instanceof QuotientCounter counter) {
            for (int i = 0; i < accepted; i++) {
                counter.add(loop.values[question][i], loop.divisors[question][i]);
            }
        } else {
            tally.add(1, loop.hits[question]);
            tally.add(0, accepted - loop.hits[question]);
        }
    }
}
