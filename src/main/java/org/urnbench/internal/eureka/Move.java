package org.urnbench.internal.eureka;

import org.urnbench.exercises.Eureka;

/** One move. Tubes are numbered from 0, left to right. */
public sealed interface Move {
    void playOn(Eureka game);

    String inWords();

    /** Pours the top balls of one tube into another. */
    record Pour(int from, int to, int balls) implements Move {
        @Override
        public void playOn(Eureka game) {
            game.verplaatsen(from, to, balls);
        }

        @Override
        public String inWords() {
            return "pour " + balls + (balls == 1 ? " ball" : " balls") + " from tube " + from + " into tube " + to;
        }
    }

    /** Stands a tube upside down. Only turning it back may follow, so a shortest solution flips last or not at all. */
    record Flip(int tube) implements Move {
        @Override
        public void playOn(Eureka game) {
            game.omkeren(tube);
        }

        @Override
        public String inWords() {
            return "flip tube " + tube;
        }
    }
}
