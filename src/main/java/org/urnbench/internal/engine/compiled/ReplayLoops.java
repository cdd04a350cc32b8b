package org.urnbench.internal.engine.compiled;

import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.engine.Engine;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.SplitMix;
import org.urnbench.internal.engine.compiled.source.SplitMixCode;
import org.urnbench.internal.engine.interpreter.Interpreter;
import org.urnbench.internal.engine.table.BufferedTwister;
import org.urnbench.internal.tally.Histogram;
import org.urnbench.internal.tally.Tally;

/** Replay's compiled loops: one that calls any generator, and one with {@link SplitMixCode} that is written when first needed. */
final class ReplayLoops {
    private final Facts facts;
    private final Limits limits;
    private final Supplier<Kernel> general;
    private @Nullable Supplier<Kernel> onSplitMix;

    ReplayLoops(Facts facts, Limits limits, Supplier<Kernel> general) {
        this.facts = facts;
        this.limits = limits;
        this.general = general;
    }

    Kernel newKernel() {
        Kernel calling = BufferedTwister.around(general.get());
        return new Kernel() {
            private @Nullable Kernel inlined;

            @Override
            public Tally run(Supplier<RandomGenerator> stream, long trials) {
                if (trials < 2
                        || !(stream.get() instanceof SplittableRandom random)
                        || onSplitMix().equals(general)) {
                    return calling.run(stream, trials);
                }
                inlined = inlined == null ? onSplitMix().get() : inlined;
                SplitMix standIn = new SplitMix(random);
                Tally tally = inlined.run(() -> standIn, trials);
                standIn.catchUp();
                return tally;
            }
        };
    }

    /** The general loops where there are no better ones. */
    private synchronized Supplier<Kernel> onSplitMix() {
        if (onSplitMix == null) {
            try {
                onSplitMix = makesCalls()
                        ? CompiledKernel.kernels(new LoopCost(facts, Engine.REPLAY), limits, SplitMixCode::new)
                        : general;
            } catch (Declined tooLong) {
                onSplitMix = general;
            }
        }
        return onSplitMix;
    }

    /** Trials are alike up to their first call. So if one makes a call, any two make the two that a stand-in needs. */
    private boolean makesCalls() {
        SplittableRandom random = new SplittableRandom(0);
        try {
            new Interpreter(facts.program(), new Limits(Profile.PILOT_DRAWS, Histogram.COARSE)).run(() -> random, 1);
        } catch (BadInput tooLongOrFaulty) {
            // The real run reports a fault.
        }
        return random.nextLong() != new SplittableRandom(0).nextLong();
    }
}
