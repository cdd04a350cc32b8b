/** A model compiled to states joined by exact choices, keeping only what its questions can still tell apart. */
@NullMarked
package org.urnbench.internal.graph;

import org.jspecify.annotations.NullMarked;
