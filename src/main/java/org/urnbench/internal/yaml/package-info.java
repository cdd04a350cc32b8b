/** Turns the text of a model file into a valid model, or into one message that names the fault and its place. */
@NullMarked
package org.urnbench.internal.yaml;

import org.jspecify.annotations.NullMarked;
