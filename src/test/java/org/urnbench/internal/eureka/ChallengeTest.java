package org.urnbench.internal.eureka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.exercises.Eureka;
import org.urnbench.internal.BadInput;

class ChallengeTest {
    @Test
    void drawsTheExercisesChallengeInThreeMoves() {
        Challenge challenge = new Challenge("RPG,G,PR", "RP,RG,PG", 4);
        assertThat(challenge.draw(challenge.solve().orElseThrow()))
                .containsSubsequence(
                        new Eureka("RPG,G,PR").toString(), "\n1. pour", "\n2. pour", "\n3. flip", "=== = = ===")
                .endsWith("\n3 moves\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"RPG,G,PR; 4", "AB,AB,AB; 3", "A,A,B,B; 2", "AB,CD,A; 2", "ABC,D; 4", "AB,CA,CB; 2", ",,ABC; 3"})
    void isAsShortAsBruteForce(String start, int maximum) {
        Map<Eureka, Integer> distances = BruteForce.distances(start, maximum);
        List<String> goals = Deal.arrangementsOf(Tubes.of(start), maximum);
        assertThat(goals).hasSizeGreaterThanOrEqualTo(distances.size());
        for (String goal : goals) {
            Optional<List<Move>> solution = new Challenge(start, goal, maximum).solve();
            assertThat(solution.map(List::size))
                    .as(goal)
                    .isEqualTo(Optional.ofNullable(distances.get(new Eureka(goal, maximum))));
            solution.ifPresent(moves -> {
                Eureka game = new Eureka(start, maximum);
                moves.forEach(move -> move.playOn(game));
                assertThat(game).isEqualTo(new Eureka(goal, maximum));
            });
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"RG,P; RG,R; balls differ", "RG,P; RG,P,; number of tubes", "RGP; GRP; no pours and flips"})
    void saysWhyThereIsNoSolution(String from, String to, String reason) {
        Challenge challenge = new Challenge(from, to, 4);
        assertThat(challenge.solve()).isEmpty();
        assertThat(challenge.whyUnsolvable()).startsWith("no solution: ").contains(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"Rg,P; 4; holds 'g'", "R P; 4; holds ' '", "RRRRR,; 4; raise --maximum", "R,G; 0; at least 1"})
    void refusesFaultyTubes(String tubes, int maximum, String cause) {
        assertThatThrownBy(() -> new Challenge("R", tubes, maximum))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aHugeMaximumStillGivesASmallDrawing() {
        Challenge challenge = new Challenge("RG,", ",GR", Integer.MAX_VALUE);
        assertThat(challenge.draw(challenge.solve().orElseThrow()))
                .hasSizeLessThan(1000)
                .endsWith("\n1 moves\n");
    }

    @Test
    void saysWhenTheSearchIsPastItsLimit() {
        Challenge challenge = new Challenge("ABCD,".repeat(49), "BDAC,".repeat(49), 4);
        assertThatThrownBy(challenge::solve).isInstanceOf(BadInput.class).hasMessageContaining("past its limit");
        assertThatThrownBy(() -> new Challenge(",".repeat(50), "", 4)).hasMessageContaining("limit of 50 tubes");
    }
}
