/** Intervals, tests and warnings. All arithmetic is strict, so every JDK and processor gives the same bits. */
@NullMarked
package org.urnbench.internal.stats;

import org.jspecify.annotations.NullMarked;
