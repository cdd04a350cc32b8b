/** Dr. Eureka: shortest solutions, and the moves that a random challenge needs. */
@NullMarked
package org.urnbench.internal.eureka;

import org.jspecify.annotations.NullMarked;
