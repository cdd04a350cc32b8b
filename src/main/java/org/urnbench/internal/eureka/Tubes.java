package org.urnbench.internal.eureka;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.urnbench.internal.BadInput;

/** Tubes from left to right, each listed bottom first. Immutable. */
final class Tubes {
    private static final int MOST_TUBES = 50;
    private static final int MOST_BALLS = 200;

    private final String[] tubes;

    private Tubes(String[] tubes) {
        this.tubes = tubes;
    }

    /** Reads text that is known to be well formed, such as an {@link #arrangement}. */
    static Tubes of(String text) {
        return new Tubes(text.split(",", -1));
    }

    /** Reads a user's text. */
    static Tubes parse(String text, int maximum) {
        if (maximum < 1) {
            throw new BadInput("--maximum must be at least 1, not " + maximum);
        }
        for (int point : text.codePoints().toArray()) {
            if (point != ',' && (point < 'A' || point > 'Z')) {
                throw new BadInput("'" + text + "' holds '" + Character.toString(point)
                        + "'; write each ball as a capital from A to Z, with commas between the tubes, as in RPG,G,PR");
            }
        }
        Tubes parsed = of(text);
        if (parsed.count() > MOST_TUBES || parsed.balls().length() > MOST_BALLS) {
            throw new BadInput(parsed.count() + " tubes with " + parsed.balls().length()
                    + " balls are past the limit of " + MOST_TUBES + " tubes and " + MOST_BALLS + " balls");
        }
        for (String tube : parsed.tubes) {
            if (tube.length() > maximum) {
                throw new BadInput("the tube " + tube + " in '" + text + "' has " + tube.length()
                        + " balls, but a tube holds " + maximum + "; raise --maximum");
            }
        }
        return parsed;
    }

    int count() {
        return tubes.length;
    }

    /** All the balls, in alphabetical order. */
    String balls() {
        char[] balls = String.join("", tubes).toCharArray();
        Arrays.sort(balls);
        return new String(balls);
    }

    /** The tubes in sorted order: equal for all tubes that the game counts as the same. */
    String arrangement() {
        String[] sorted = tubes.clone();
        Arrays.sort(sorted);
        return String.join(",", sorted);
    }

    /** Every pour of at least one ball. Each can be undone by a pour. */
    List<Move> pours(int maximum) {
        List<Move> pours = new ArrayList<>();
        for (int from = 0; from < tubes.length; from++) {
            for (int to = 0; to < tubes.length; to++) {
                if (from == to || hasTwinOnLeft(from, -1) || hasTwinOnLeft(to, from)) {
                    continue;
                }
                int most = Math.min(tubes[from].length(), maximum - tubes[to].length());
                for (int balls = 1; balls <= most; balls++) {
                    pours.add(new Move.Pour(from, to, balls));
                }
            }
        }
        return pours;
    }

    /** A pour that uses an equal tube leads to the same arrangement, and need not be tried twice. */
    private boolean hasTwinOnLeft(int tube, int inUse) {
        return tube > 0 && tube - 1 != inUse && tubes[tube - 1].equals(tubes[tube]);
    }

    /** Every pour, and then every flip. */
    List<Move> moves(int maximum) {
        List<Move> moves = pours(maximum);
        for (int tube = 0; tube < tubes.length; tube++) {
            moves.add(new Move.Flip(tube));
        }
        return moves;
    }

    Tubes after(Move move) {
        String[] next = tubes.clone();
        if (move instanceof Move.Pour pour) {
            String source = tubes[pour.from()];
            int staying = source.length() - pour.balls();
            next[pour.from()] = source.substring(0, staying);
            next[pour.to()] += reversed(source.substring(staying));
        } else if (move instanceof Move.Flip flip) {
            next[flip.tube()] = reversed(tubes[flip.tube()]);
        }
        return new Tubes(next);
    }

    /** The arrangements with one more ball, at any height in any tube that has room. */
    List<String> arrangementsWith(char ball, int maximum) {
        List<String> arrangements = new ArrayList<>();
        for (int tube = 0; tube < tubes.length; tube++) {
            String held = tubes[tube];
            for (int height = 0; held.length() < maximum && height <= held.length(); height++) {
                String[] next = tubes.clone();
                next[tube] = held.substring(0, height) + ball + held.substring(height);
                arrangements.add(new Tubes(next).arrangement());
            }
        }
        return arrangements;
    }

    private static String reversed(String balls) {
        return new StringBuilder(balls).reverse().toString();
    }

    @Override
    public String toString() {
        return String.join(",", tubes);
    }
}
