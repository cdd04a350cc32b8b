package org.urnbench.internal.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.results.Backend;
import org.urnbench.internal.results.Baseline;
import org.urnbench.internal.results.ResultFolder;
import org.urnbench.internal.results.Results;
import org.urnbench.internal.results.RunFacts;

/** What {@code --baseline} and {@code --tolerance} ask of a comparison. */
record BaselineGate(Path folder, Results before, double tolerance) {
    /** Null without the flag. The folder is read now, since the new results may replace it. */
    static @Nullable BaselineGate of(Arguments arguments) {
        Path folder = arguments.path(Flag.BASELINE);
        if (folder == null) {
            if (arguments.has(Flag.TOLERANCE)) {
                throw new BadInput("--tolerance needs --baseline DIR, the earlier results to hold this run against");
            }
            return null;
        }
        String text = arguments.text(Flag.TOLERANCE, "5%");
        double tolerance = Settings.share(text);
        if (!(tolerance >= 0 && tolerance < 1)) {
            throw Flag.TOLERANCE.refuse(text, "a share of the speed from 0 to under 100%, such as 5% or 0.05");
        }
        return new BaselineGate(folder, ResultFolder.readAsBaseline(folder), tolerance);
    }

    /** The earlier run's, so that totals can be compared; null when it was lost. */
    @Nullable
    BigInteger seed() {
        return before.estimates().get(0).run().seed();
    }

    /** A gate that compares nothing would pass whatever happened. */
    void checkOverlap(List<Point> points, List<Backend> backends, boolean timed, Shell shell) {
        if (points.stream()
                .noneMatch(point ->
                        backends.stream().anyMatch(backend -> Baseline.covers(before, point.subject(), backend)))) {
            RunFacts first = before.estimates().get(0).run();
            throw new BadInput("the baseline " + folder + " has no row in common with this run; it starts with "
                    + first.subject().label(List.of()) + " on "
                    + first.backend().label());
        }
        if (!timed || before.throughput().isEmpty()) {
            shell.warn((timed ? "the baseline has no timings" : "--jmh is off") + ", so no speeds are compared");
        } else if (!before.throughput().get(0).byForks()) {
            shell.warn(
                    "the baseline's speed intervals pool the iterations of its forks, and are too narrow; make it again");
        }
    }
}
