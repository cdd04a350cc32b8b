/** The command line: turns arguments into work for the other packages, and their results into output. */
@NullMarked
package org.urnbench.internal.cli;

import org.jspecify.annotations.NullMarked;
