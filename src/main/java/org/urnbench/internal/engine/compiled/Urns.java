package org.urnbench.internal.engine.compiled;

/**
 * Writes the code for a group of sources among which some step picks, or for one on its own. {@code which} is an int
 * expression for a member of the group.
 */
interface Urns {
    /** At the start of a trial. */
    void refill();

    /** A long expression. */
    String size(String which);

    /** Where not 0, an index must lie below this rather than below the size. */
    default long fixedPlaces() {
        return 0;
    }

    /** Finds the ball at an index. {@code removes} is a Java condition, often plain "true" or "false". */
    Ball take(String which, String index, String removes);

    void put(String which, Ball ball, long copies);
}
