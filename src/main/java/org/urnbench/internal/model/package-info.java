/** An experiment as immutable, validated records. Nothing here knows of running. */
@NullMarked
package org.urnbench.internal.model;

import org.jspecify.annotations.NullMarked;
