package org.urnbench.internal.engine.compiled.hands;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Expression;
import org.urnbench.internal.core.Fault;
import org.urnbench.internal.core.Statement;

/** Writes the code of what a program does with one hand. Numbers go in and out as long expressions. */
public interface HandForm {
    /** At the start of a trial. */
    void refill();

    void clear();

    /** It changes with the hand. */
    String size();

    /** Tells the size, where it is the same in every trial. That lets draws share a word. */
    default void knowSize(long size) {}

    /** Draws a ball, from a hand that is not empty. */
    Ball draw(boolean removes);

    /** {@code full} is null where the hand cannot pass its capacity. */
    void add(Ball ball, String copies, @Nullable Fault full);

    void addAll(HandForm from, BallMap view, @Nullable Fault full);

    /** Writes a loop over the balls that a view gives, for a hand that is listed. */
    void forEach(BallMap view, Consumer<Ball> body);

    void remove(Statement.Remove remove, String ball);

    void discard(Statement.Discard discard, List<String> arguments);

    /** Raises the aggregate's faults too. */
    String read(Expression.Aggregate aggregate, List<String> arguments);

    /** A long that is negative if an aggregate is at least so high; null unless that is quicker than reading it. */
    default @Nullable String reaches(Expression.Aggregate aggregate, long level) {
        return null;
    }

    /** Whether its code heeds the mask of {@link Code}, and does no harm where it is not meant to run. */
    boolean isMaskable();
}
