package org.urnbench.exercises;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** The exercise's printed example is in ExamplesTest. */
class EurekaTest {
    @Test
    void theConstructorDoesNotReverseTheInvertedTube() {
        assertThat(new Eureka("RG,PG,RP", 3, 2).repr()).isEqualTo("Eureka('RG,PG,RP', maximum=3, omgekeerd=2)");
        assertThat(new Eureka("RG,", 2, 0)).hasToString("=== = =\n|G| | |\n|R| | |\n= = ===");
    }

    @Test
    void refusesFaultyConfigurations() {
        List<ThrowingCallable> faulty = List.of(
                () -> new Eureka("RRRRR"),
                () -> new Eureka("RG", 1),
                () -> new Eureka("", -1),
                () -> new Eureka("R,G", 4, 2),
                () -> new Eureka("R,G", 4, -1),
                () -> new Eureka("R, g"));
        for (ThrowingCallable construction : faulty) {
            assertThatThrownBy(construction)
                    .isExactlyInstanceOf(AssertionError.class)
                    .hasMessage("ongeldige configuratie");
        }
    }

    @Test
    void aRefusedMoveChangesNothing() {
        List<Consumer<Eureka>> moves = List.of(
                game -> game.omkeren(-1),
                game -> game.omkeren(3),
                game -> game.verplaatsen(-1, 0),
                game -> game.verplaatsen(0, -1),
                game -> game.verplaatsen(0, 2, -1),
                game -> game.verplaatsen(0, 2, 4),
                game -> game.verplaatsen(0, 1),
                game -> game.verplaatsen(2, 2));
        Eureka game = new Eureka("RPG,GP,");
        for (Consumer<Eureka> move : moves) {
            assertThatThrownBy(() -> move.accept(game))
                    .isExactlyInstanceOf(AssertionError.class)
                    .hasMessage("ongeldige zet");
            assertThat(game.repr()).isEqualTo("Eureka('RPG,GP,', maximum=4)");
        }
    }

    @Test
    void movesReturnTheSameGame() {
        Eureka game = new Eureka("RP,G");
        assertThat(game.verplaatsen(0, 1).omkeren(1)).isSameAs(game);
    }

    @Test
    void equalityIsOfTheMultisetOfTubes() {
        assertThat(new Eureka("RP,,G"))
                .isEqualTo(new Eureka("G,RP,", 9, 1))
                .hasSameHashCodeAs(new Eureka("G,RP,", 9, 1))
                .isNotEqualTo(new Eureka("RP,G"))
                .isNotEqualTo(new Eureka("PR,,G"));
        assertThat(new Eureka("R,R,G")).isNotEqualTo(new Eureka("R,G,G"));
    }
}
