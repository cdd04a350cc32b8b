package org.urnbench.internal.engine.compiled;

/** A watcher that stands for a whole until of some common form, and is quicker than measuring its terms. */
interface Ending extends Watcher {
    /** A Java condition, right after a ball: that the wait is over. */
    String hasCome();
}
