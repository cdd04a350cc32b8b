package org.urnbench.internal.run;

import java.util.function.LongFunction;
import org.urnbench.internal.BadInput;

/** A fault in one trial of a block. The job knows which trial of the run that is, and has it worded. */
public final class TrialFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final long indexInBlock;
    private final transient LongFunction<BadInput> wording;

    /** The wording is given the trial's number in the run, from 1. */
    public TrialFault(long indexInBlock, LongFunction<BadInput> wording) {
        super(null, null, false, false);
        this.indexInBlock = indexInBlock;
        this.wording = wording;
    }

    BadInput in(Job job, long block) {
        long trial = job.blocks().trialsBefore(block) + indexInBlock + 1;
        BadInput fault = wording.apply(trial);
        return !job.generator().repeatable()
                ? fault
                : fault.followedBy(
                        ". To repeat it, run with --rng " + job.generator().id() + " --engine "
                                + job.engine().id() + " --seed " + job.seed() + " --trials " + trial);
    }
}
