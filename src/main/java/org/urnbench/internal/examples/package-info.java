/** The worked examples of the exercises. */
@NullMarked
package org.urnbench.internal.examples;

import org.jspecify.annotations.NullMarked;
