package org.urnbench.internal.engine.compiled;

/** A watcher for {@code most}. */
interface Repeats extends Watcher {
    /** A long expression. */
    String value();

    /** A Java condition, right after a ball: that its label has now come this many times, as none had before. */
    String latestReaches(long times);
}
