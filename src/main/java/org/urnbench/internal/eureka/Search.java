package org.urnbench.internal.eureka;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.urnbench.internal.BadInput;

/** A breadth-first search from both ends, which works because every pour can be undone. */
final class Search {
    private static final int MOST_ARRANGEMENTS = 1_000_000;

    /** Counts the letters and commas of every arrangement tried, which bounds both time and memory for large sets. */
    private static final long MOST_CHARACTERS = 50_000_000;

    private final int maximum;
    private final Side forward;
    private final Side backward;
    private long characters;

    private static final class Side {
        final String root;
        final Map<String, String> reachedFrom = new HashMap<>();
        List<String> frontier;

        Side(String root) {
            this.root = root;
            reachedFrom.put(root, root);
            frontier = List.of(root);
        }

        /** The arrangements after this one on the way to the root. */
        List<String> wayBack(String arrangement) {
            List<String> way = new ArrayList<>();
            for (String at = arrangement; !at.equals(root); ) {
                at = reachedFrom.getOrDefault(at, root);
                way.add(at);
            }
            return way;
        }
    }

    private Search(String from, String to, int maximum) {
        this.maximum = maximum;
        forward = new Side(from);
        backward = new Side(to);
    }

    /** The arrangements along a shortest solution, both ends included; empty when there is none. */
    static Optional<List<String>> shortest(String from, String to, int maximum) {
        Search search = new Search(from, to, maximum);
        return (from.equals(to) ? Optional.of(to) : search.meet()).map(search::pathThrough);
    }

    private Optional<String> meet() {
        // Only the last move can be a flip, so the first layer back from the goal is the only one with flips.
        Optional<String> meeting = widen(backward, forward, true);
        while (meeting.isEmpty() && !forward.frontier.isEmpty() && !backward.frontier.isEmpty()) {
            meeting = forward.frontier.size() <= backward.frontier.size()
                    ? widen(forward, backward, false)
                    : widen(backward, forward, false);
        }
        return meeting;
    }

    /** Adds one layer to a side, and stops at the first arrangement that the other side knows. */
    private Optional<String> widen(Side side, Side other, boolean withFlips) {
        List<String> layer = new ArrayList<>();
        for (String arrangement : side.frontier) {
            Tubes tubes = Tubes.of(arrangement);
            for (Move move : withFlips ? tubes.moves(maximum) : tubes.pours(maximum)) {
                String next = tubes.after(move).arrangement();
                if (side.reachedFrom.putIfAbsent(next, arrangement) == null) {
                    if (other.reachedFrom.containsKey(next)) {
                        return Optional.of(next);
                    }
                    layer.add(next);
                }
                charge(next);
            }
        }
        side.frontier = layer;
        return Optional.empty();
    }

    private void charge(String tried) {
        characters += tried.length();
        int known = forward.reachedFrom.size() + backward.reachedFrom.size();
        if (known >= MOST_ARRANGEMENTS || characters > MOST_CHARACTERS) {
            throw new BadInput("the search is past its limit after " + known + " arrangements (it keeps at most "
                    + MOST_ARRANGEMENTS + ", and fewer of a large set); a solution may still exist."
                    + " Try fewer balls, or solve in stages");
        }
    }

    private List<String> pathThrough(String meeting) {
        List<String> path = forward.wayBack(meeting);
        Collections.reverse(path);
        path.add(meeting);
        path.addAll(backward.wayBack(meeting));
        return path;
    }
}
