/** Results for people: terminal tables, the HTML page and its Markdown twin. */
@NullMarked
package org.urnbench.internal.report;

import org.jspecify.annotations.NullMarked;
