package org.urnbench.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.fraction.BigFraction;
import org.urnbench.internal.BadInput;
import org.urnbench.internal.Chances;
import org.urnbench.internal.engine.RandomModels;
import org.urnbench.internal.model.Model;

class SolverAgainstBruteForceTest {
    @Property(tries = 1500, seed = "1", maxDiscardRatio = 10)
    void givesTheSameAnswersDistributionsAndFaults(@ForAll long seed) {
        Optional<Model> model = RandomModels.tiny(seed);
        Assume.that(model.isPresent());
        check(model.get());
    }

    static void check(Model model) {
        Optional<List<Map<Long, BigFraction>>> enumerated;
        try {
            enumerated = BruteForce.chances(model);
        } catch (BadInput fault) {
            assertThatThrownBy(() -> Solver.solve(model, Budget.FULL), "%s%s", model.title(), fault.getMessage())
                    .isInstanceOf(BadInput.class);
            return;
        }
        if (enumerated.isEmpty()) {
            return;
        }
        if (enumerated.get().stream().anyMatch(Map::isEmpty)) {
            assertThatThrownBy(() -> Solver.solve(model, Budget.FULL), "%s", model.title())
                    .hasMessageContaining("can never hold");
            return;
        }
        Solution solution = Solver.solve(model, Budget.FULL);
        for (int i = 0; i < model.questions().size(); i++) {
            Map<Long, BigFraction> chances = enumerated.get().get(i);
            BigFraction accepted = chances.values().stream().reduce(BigFraction.ZERO, BigFraction::add);
            BigFraction mean = BigFraction.ZERO;
            Chances distribution = solution.distribution(i, Long.MAX_VALUE).orElseThrow();
            for (Map.Entry<Long, BigFraction> entry : chances.entrySet()) {
                BigFraction chance = entry.getValue().divide(accepted);
                mean = mean.add(chance.multiply(entry.getKey()));
                assertThat(distribution.of(entry.getKey()))
                        .as("%s", model.title())
                        .isCloseTo(chance.doubleValue(), within(1e-13));
            }
            assertThat(solution.answer(i)).as("%s", model.title()).contains(mean);
            assertThat(distribution.size()).as("%s", model.title()).isEqualTo(chances.size());
        }
    }
}
