/** Python's {@code random} module for Java. It runs on {@code java.base} alone. */
@NullMarked
package org.urnbench.random;

import org.jspecify.annotations.NullMarked;
