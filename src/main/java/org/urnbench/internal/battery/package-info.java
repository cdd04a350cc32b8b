/** The statistical tests that {@code check} runs on a generator or on raw bytes. */
@NullMarked
package org.urnbench.internal.battery;

import org.jspecify.annotations.NullMarked;
