/** Runs the blocks of {@code urnbench run} on Apache Spark. Built only in the Maven profile {@code spark}. */
@NullMarked
package org.urnbench.internal.spark;

import org.jspecify.annotations.NullMarked;
