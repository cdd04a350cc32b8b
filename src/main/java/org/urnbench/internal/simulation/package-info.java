/** Runs a trial that is written in Java. */
@NullMarked
package org.urnbench.internal.simulation;

import org.jspecify.annotations.NullMarked;
