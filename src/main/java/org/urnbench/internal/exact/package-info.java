/** Exact answers, from a model's graph. */
@NullMarked
package org.urnbench.internal.exact;

import org.jspecify.annotations.NullMarked;
