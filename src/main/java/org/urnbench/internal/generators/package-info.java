/** The generators that {@code --rng} names, and how their streams are seeded. */
@NullMarked
package org.urnbench.internal.generators;

import org.jspecify.annotations.NullMarked;
