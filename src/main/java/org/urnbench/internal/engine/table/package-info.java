/** Kernels that walk a lookup table built from a model's graph. */
@NullMarked
package org.urnbench.internal.engine.table;

import org.jspecify.annotations.NullMarked;
