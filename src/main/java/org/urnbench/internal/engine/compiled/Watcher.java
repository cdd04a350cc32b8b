package org.urnbench.internal.engine.compiled;

/** Writes the code that keeps track of something as balls are drawn. */
interface Watcher {
    /** Before the first ball that it sees, and before each throw that an until looks at. */
    void clear();

    void see(Ball ball);
}
