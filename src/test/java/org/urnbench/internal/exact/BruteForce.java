package org.urnbench.internal.exact;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.fraction.BigFraction;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.plain.Interpreter;
import org.urnbench.internal.model.Model;
import org.urnbench.internal.tally.Tally;

/** Exact distributions from running the plain interpreter on every possible sequence of calls. */
final class BruteForce implements RandomGenerator {
    private final List<int[]> calls = new ArrayList<>();
    private int position;

    /** Per question, the chance of each value in an accepted trial; empty if there are too many sequences. */
    static Optional<List<Map<Long, BigFraction>>> chances(Model model) {
        BruteForce script = new BruteForce();
        Interpreter interpreter = new Interpreter(model, Limits.DEFAULT);
        List<Map<Long, BigFraction>> chances = new ArrayList<>();
        model.questions().forEach(question -> chances.add(new TreeMap<>()));
        for (int sequence = 0; sequence < 20_000; sequence++) {
            Tally tally = interpreter.run(() -> script, 1);
            for (int i = 0; i < chances.size(); i++) {
                if (tally.question(i).accepted() == 1) {
                    chances.get(i).merge(tally.question(i).total().longValueExact(), script.chance(), BigFraction::add);
                }
            }
            if (!script.advance()) {
                return Optional.of(chances);
            }
        }
        return Optional.empty();
    }

    private BigFraction chance() {
        return new BigFraction(1, calls.stream().mapToLong(call -> call[1]).reduce(1, Math::multiplyExact));
    }

    private boolean advance() {
        position = 0;
        while (!calls.isEmpty()) {
            int[] last = calls.get(calls.size() - 1);
            if (++last[0] < last[1]) {
                return true;
            }
            calls.remove(calls.size() - 1);
        }
        return false;
    }

    @Override
    public int nextInt(int bound) {
        if (position == calls.size()) {
            calls.add(new int[] {0, bound});
        }
        return calls.get(position++)[0];
    }

    @Override
    public long nextLong() {
        throw new UnsupportedOperationException("replay makes only bounded calls");
    }
}
