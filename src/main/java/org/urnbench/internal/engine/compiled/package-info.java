/** The fast engine's general kernel: Java source written for one model, and compiled at run time. */
@NullMarked
package org.urnbench.internal.engine.compiled;

import org.jspecify.annotations.NullMarked;
