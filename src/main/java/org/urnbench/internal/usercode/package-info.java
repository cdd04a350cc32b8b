/** Finds, compiles and loads a user's Java classes. */
@NullMarked
package org.urnbench.internal.usercode;

import org.jspecify.annotations.NullMarked;
