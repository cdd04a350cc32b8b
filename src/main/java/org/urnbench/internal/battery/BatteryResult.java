package org.urnbench.internal.battery;

import java.util.Comparator;
import java.util.List;

/** A row for each test that applies to the source, in a fixed order. */
public record BatteryResult(List<TestOutcome> rows) {
    public Soundness verdict() {
        return rows.stream()
                .map(TestOutcome::verdict)
                .max(Comparator.naturalOrder())
                .orElse(Soundness.UNTESTED);
    }
}
