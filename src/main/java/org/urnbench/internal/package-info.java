/** Everything under this package may change in any release. */
@NullMarked
package org.urnbench.internal;

import org.jspecify.annotations.NullMarked;
