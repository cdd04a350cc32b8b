package org.urnbench.internal.eureka;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.urnbench.exercises.Eureka;
import org.urnbench.internal.BadInput;

/** Upright tubes, and the arrangement to reach from them. Immutable. */
public final class Challenge {
    /** Tubes are drawn no taller than this, unless there are more balls. */
    private static final int TALLEST_DRAWING = 20;

    private final Tubes from;
    private final Tubes to;
    private final int maximum;

    /** Throws {@link BadInput} for tubes that are not written as in {@code RPG,G,PR}, or are too full. */
    public Challenge(String from, String to, int maximum) {
        this.from = Tubes.parse(from, maximum);
        this.to = Tubes.parse(to, maximum);
        this.maximum = maximum;
    }

    /** A shortest solution, or empty when there is none. Throws {@link BadInput} when the search is past its limit. */
    public Optional<List<Move>> solve() {
        return mismatch().isPresent()
                ? Optional.empty()
                : Search.shortest(from.arrangement(), to.arrangement(), maximum).map(this::movesAlong);
    }

    /** A solution drawn move by move. The last line is {@code N moves}, and every line ends in a line feed. */
    public String draw(List<Move> solution) {
        int height = Math.min(maximum, Math.max(TALLEST_DRAWING, from.balls().length()));
        Eureka game = new Eureka(from.toString(), height);
        StringBuilder text = new StringBuilder("Start (tubes are numbered from 0)\n" + game + "\n\n");
        int number = 1;
        for (Move move : solution) {
            move.playOn(game);
            text.append(number++ + ". " + move.inWords() + "\n" + game + "\n\n");
        }
        return text.append(solution.size()).append(" moves\n").toString();
    }

    /** One line, without a line feed, to show when {@link #solve} finds nothing. */
    public String whyUnsolvable() {
        return "no solution: "
                + mismatch()
                        .orElse("no pours and flips lead from " + from + " to " + to + " in tubes that hold "
                                + maximum);
    }

    private Optional<String> mismatch() {
        if (from.count() != to.count()) {
            return Optional.of("the number of tubes differs (" + from.count() + " and " + to.count()
                    + "); write an empty tube too, as in RP,,G");
        }
        if (!from.balls().equals(to.balls())) {
            return Optional.of("the balls differ ('" + from.balls() + "' and '" + to.balls() + "')");
        }
        return Optional.empty();
    }

    /** The search forgets where each tube stands, so its path is retraced on the real ones. */
    private List<Move> movesAlong(List<String> path) {
        List<Move> moves = new ArrayList<>();
        Tubes tubes = from;
        for (String arrangement : path.subList(1, path.size())) {
            Move move = moveTo(arrangement, tubes);
            moves.add(move);
            tubes = tubes.after(move);
        }
        return moves;
    }

    private Move moveTo(String arrangement, Tubes tubes) {
        return tubes.moves(maximum).stream()
                .filter(move -> tubes.after(move).arrangement().equals(arrangement))
                .findFirst()
                .orElseThrow();
    }
}
