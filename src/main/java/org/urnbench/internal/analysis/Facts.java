package org.urnbench.internal.analysis;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.core.Program;
import org.urnbench.internal.core.Question;
import org.urnbench.internal.core.Span;
import org.urnbench.internal.core.Statement;

/**
 * What the back ends know of a program. Each fact is worked out once, when first asked for, and holds for the nodes of
 * {@link #program()} only. Threads may share it.
 */
public final class Facts {
    /** A fault that some trial meets, unless it meets another first, in the body's child with this index. */
    public record SureFault(BadInput fault, int index) {}

    private final Program lowered;
    private final int keys;

    /** They are large, and a sweep has thousands of programs, so each lasts only while it is in use. */
    private final Map<Long, WeakReference<Bounds>> bounds = new HashMap<>();

    private @Nullable Program program;
    private @Nullable HandUses uses;
    private @Nullable Spending spending;

    private Facts(Program lowered, int keys) {
        this.lowered = lowered;
        this.keys = keys;
    }

    public static Facts of(Program lowered) {
        return new Facts(lowered, 0);
    }

    /** The same trial with other questions, of which the first few are {@link Keys}. */
    Facts asking(List<Question> questions, int firstFew) {
        Facts other = new Facts(program().with(program().body(), questions), firstFew);
        other.program = other.lowered;
        return other;
    }

    /** How many bins a question's histogram may have: the usual number, but a key needs the count of every value. */
    public int bins(int question, int usual) {
        return question < keys ? Integer.MAX_VALUE : usual;
    }

    /** As written. */
    public Program lowered() {
        return lowered;
    }

    /** Simplified: it makes the same random calls, gives the same values, and faults exactly when the original does. */
    public synchronized Program program() {
        if (program == null) {
            program = Simplifier.simplify(lowered);
        }
        return program;
    }

    /** For trials in which no loop without {@code times} makes more rounds than this; {@link Span#ENDLESS} for all. */
    public synchronized Bounds bounds(long longestWait) {
        Program simplified = program();
        WeakReference<Bounds> kept = bounds.get(longestWait);
        Bounds known = kept == null ? null : kept.get();
        if (known == null) {
            known = new Bounds(simplified, longestWait);
            bounds.put(longestWait, new WeakReference<>(known));
        }
        return known;
    }

    public synchronized HandUses uses() {
        if (uses == null) {
            uses = new HandUses(program());
        }
        return uses;
    }

    public synchronized Spending spending() {
        if (spending == null) {
            spending = new Spending(program());
        }
        return spending;
    }

    /** Throws what bounds alone prove: too many draws, a dry urn, or a loop that cannot end. */
    public void refuseSureFaults(long maxDraws) {
        spending().refuseMoreThan(maxDraws);
        SureFault sure = sureFault();
        if (sure != null) {
            throw sure.fault;
        }
    }

    /** The first, the limit on draws aside. */
    public @Nullable SureFault sureFault() {
        SureFaults faults = new SureFaults(bounds(Span.ENDLESS));
        List<Statement> body = program().body().children();
        for (int index = 0; index < body.size(); index++) {
            BadInput fault = faults.find(body.get(index));
            if (fault != null) {
                return new SureFault(fault, index);
            } else if (!Nodes.exits(body.get(index)).isEmpty()) {
                break;
            }
        }
        return null;
    }
}
