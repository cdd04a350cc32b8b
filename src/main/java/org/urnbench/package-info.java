/**
 * Simulates and solves urn, card and dice experiments. Start at {@link org.urnbench.Experiment}:
 *
 * <pre>{@code
 * Estimate estimate = Experiment.load("two-urns").simulation().seed(1).run().estimate();
 * }</pre>
 *
 * <p>Every type here is immutable. A faulty model or setting throws {@link java.lang.IllegalArgumentException}, whose
 * message names the cause and the place.
 */
@NullMarked
package org.urnbench;

import org.jspecify.annotations.NullMarked;
