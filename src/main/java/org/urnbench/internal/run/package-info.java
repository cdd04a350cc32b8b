/** Runs a plan's blocks on threads, decides when to stop, and keeps checkpoints. */
@NullMarked
package org.urnbench.internal.run;

import org.jspecify.annotations.NullMarked;
