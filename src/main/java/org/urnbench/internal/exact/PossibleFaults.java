package org.urnbench.internal.exact;

import org.jspecify.annotations.Nullable;
import org.urnbench.internal.Place;
import org.urnbench.internal.analysis.Bounds;
import org.urnbench.internal.analysis.Nodes;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Statement;

/** Finds the faults that the ranges of the values do not rule out. Overflow is left aside, since any endless count has it. */
final class PossibleFaults {
    private PossibleFaults() {}

    static @Nullable Place first(Statement root, Bounds bounds) {
        for (Statement statement : Nodes.statements(root)) {
            if (!bounds.isReached(statement)) {
                continue;
            }
            for (Expression part : Nodes.expressions(statement.expressions())) {
                Place place = of(part, bounds);
                if (place != null) {
                    return place;
                }
            }
            Place place = of(statement, bounds);
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    private static @Nullable Place of(Statement statement, Bounds bounds) {
        if (statement instanceof Statement.Fail fail) {
            return fail.fault().place();
        } else if (statement instanceof Statement.Loop loop && loop.times() == null) {
            return loop.endless().place();
        } else if (statement instanceof Statement.Draw draw && bounds.mayRunDry(draw)) {
            return draw.dry().place();
        } else if (statement instanceof Statement.Pick pick && bounds.mayFaultItself(pick)) {
            return pick.allZero().place();
        }
        return statement instanceof Statement.Remove remove && bounds.mayFaultItself(remove)
                ? remove.missing().place()
                : null;
    }

    private static @Nullable Place of(Expression part, Bounds bounds) {
        if (part instanceof Expression.Aggregate aggregate) {
            return bounds.mayLackBalls(aggregate) ? aggregate.tooFew().place() : null;
        } else if (part instanceof Expression.Lookup lookup) {
            return bounds.mayFaultItself(lookup) ? lookup.missing().place() : null;
        }
        return part instanceof Expression.Arithmetic arithmetic
                        && Nodes.mayFailOutOfPlace(part)
                        && bounds.mayFaultItself(part)
                ? arithmetic.place()
                : null;
    }
}
