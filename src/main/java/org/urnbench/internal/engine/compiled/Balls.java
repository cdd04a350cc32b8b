package org.urnbench.internal.engine.compiled;

import java.util.function.IntToLongFunction;

/** Some drawn balls in generated code, in no order. That is all that {@link Counters} need. */
interface Balls {
    /** A long expression for the sum, over the balls, of a function of the label. */
    String map(IntToLongFunction ofLabel, Code code);
}
