package org.urnbench.internal.simulation;

import java.util.random.RandomGenerator;

/** Runs trials one after another, and stores each question's values in its column: a {@code long[]} or a {@code double[]}. */
interface Batch {
    /** {@code first} is the index of the first of these trials in their block. */
    void fill(Object instance, RandomGenerator random, Object[] columns, int trials, long first, Blame blame);
}
