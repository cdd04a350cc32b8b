/** Exact integer counts of trials. Tallies merge in any order to the same result. */
@NullMarked
package org.urnbench.internal.tally;

import org.jspecify.annotations.NullMarked;
