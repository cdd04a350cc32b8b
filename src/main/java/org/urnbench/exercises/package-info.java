/** The three Dutch exercises that urnbench grew from, under their Dutch names and written to be read. */
@NullMarked
package org.urnbench.exercises;

import org.jspecify.annotations.NullMarked;
