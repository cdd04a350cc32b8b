package org.urnbench.internal.study;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A model or a Java simulation, read once. */
public interface Definition {
    String name();

    /** As the user wrote it; empty for a class, whose source is not at hand. */
    String text();

    List<String> paramNames();

    /** With these params set. Adds to {@code warnings} what is valid but may be meant otherwise, each with its place. */
    Scenario at(Map<String, BigDecimal> set, Collection<String> warnings);

    Portable portable();

    /** All that another JVM needs to read it again. */
    interface Portable extends Serializable {
        Definition open();
    }
}
