/** The rows of the result files, and their CSV and JSON forms. */
@NullMarked
package org.urnbench.internal.results;

import org.jspecify.annotations.NullMarked;
