/** A model as a standalone Python script that makes the calls of replay. */
@NullMarked
package org.urnbench.internal.export;

import org.jspecify.annotations.NullMarked;
