/** Joins a model or a Java simulation to its known answers, for the commands and the Java API alike. */
@NullMarked
package org.urnbench.internal.study;

import org.jspecify.annotations.NullMarked;
