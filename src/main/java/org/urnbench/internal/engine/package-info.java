/** Turns a generator's bits into trials. */
@NullMarked
package org.urnbench.internal.engine;

import org.jspecify.annotations.NullMarked;
