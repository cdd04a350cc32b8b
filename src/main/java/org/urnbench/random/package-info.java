/** Python's {@code random} module and NumPy's two generators for Java. They run on {@code java.base} alone. */
@NullMarked
package org.urnbench.random;

import org.jspecify.annotations.NullMarked;
