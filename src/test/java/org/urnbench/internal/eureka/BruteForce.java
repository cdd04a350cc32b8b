package org.urnbench.internal.eureka;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.urnbench.exercises.Eureka;

/** Plays every move that the exercise's class allows, flips at any time included, and uses no symmetry. */
final class BruteForce {
    private BruteForce() {}

    /** The fewest moves to every arrangement that can be reached. */
    static Map<Eureka, Integer> distances(String start, int maximum) {
        Map<Eureka, Integer> distances = new HashMap<>();
        Set<String> seen = new HashSet<>();
        Deque<List<Move>> lines = new ArrayDeque<>(List.of(List.of()));
        List<Move> moves = allMoves(start.split(",", -1).length, maximum);
        while (!lines.isEmpty()) {
            List<Move> line = lines.remove();
            Eureka game = new Eureka(start, maximum);
            if (isLegal(line, game) && seen.add(game.repr())) {
                distances.putIfAbsent(game, line.size());
                for (Move move : moves) {
                    List<Move> longer = new ArrayList<>(line);
                    longer.add(move);
                    lines.add(longer);
                }
            }
        }
        return distances;
    }

    @SuppressWarnings("AssertionFailureIgnored") // The exercise refuses a move with an AssertionError.
    private static boolean isLegal(List<Move> line, Eureka game) {
        try {
            line.forEach(move -> move.playOn(game));
            return true;
        } catch (AssertionError refused) {
            return false;
        }
    }

    private static List<Move> allMoves(int tubes, int maximum) {
        List<Move> moves = new ArrayList<>();
        for (int from = 0; from < tubes; from++) {
            moves.add(new Move.Flip(from));
            for (int to = 0; to < tubes; to++) {
                for (int balls = 1; to != from && balls <= maximum; balls++) {
                    moves.add(new Move.Pour(from, to, balls));
                }
            }
        }
        return moves;
    }
}
