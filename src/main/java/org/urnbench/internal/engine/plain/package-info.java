/** The plain interpreter: the reference that the graph and every tuned kernel are tested against. */
@NullMarked
package org.urnbench.internal.engine.plain;

import org.jspecify.annotations.NullMarked;
