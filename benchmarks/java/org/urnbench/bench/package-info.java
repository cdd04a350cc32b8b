/** The JMH benchmarks of benchmarks.jar. */
@NullMarked
package org.urnbench.bench;

import org.jspecify.annotations.NullMarked;
