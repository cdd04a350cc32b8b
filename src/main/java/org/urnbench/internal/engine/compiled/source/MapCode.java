package org.urnbench.internal.engine.compiled.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.BallMap.Piece;
import org.urnbench.internal.core.Span;

/** Writes the code of a {@link BallMap}: a straight line, a few steps without a branch, a table, or else a search. */
public final class MapCode {
    private static final int FEW_PIECES = 8;
    private static final int SHORT_TABLE = 1 << 12;
    private static final int LONGEST_TABLE = 1 << 16;

    private MapCode() {}

    /** Whether the code for this map would need no search. */
    public static boolean isQuick(BallMap map) {
        return map.pieces().size() <= FEW_PIECES || width(map.pieces()) < SHORT_TABLE;
    }

    /** A key that the map lacks gives any value, and no harm. */
    public static String of(Code code, BallMap map, String key) {
        Long constant = Code.valueOf(key);
        if (constant != null || map.pieces().isEmpty()) {
            return Code.literal(constant == null ? 0 : map.of(constant));
        }
        List<Piece> pieces = joined(map);
        Piece first = pieces.get(0);
        long width = width(pieces);
        boolean few = pieces.size() <= FEW_PIECES
                && new Span(
                                first.first(),
                                map.pieces().get(map.pieces().size() - 1).last())
                        .isSafe();
        boolean listed = width < (few ? SHORT_TABLE : LONGEST_TABLE) && code.hasRoomForTables();
        if (pieces.size() == 1
                || (few
                        && (!listed
                                || (pieces.size() == 2
                                        && first.slope() == pieces.get(1).slope())))) {
            Piece last = pieces.get(pieces.size() - 1);
            if (pieces.size() == 2 && first.slope() == last.slope() && first.offset() == last.offset() + 1) {
                return code.let("$ + (($ - $) >>> 63)", line(key, last.slope(), last.offset()), key, first.last() + 1);
            }
            List<String> parts = new ArrayList<>(List.of(line(key, first.slope(), first.offset())));
            for (int i = 1; i < pieces.size(); i++) {
                Piece before = pieces.get(i - 1);
                String change = line(
                        key,
                        pieces.get(i).slope() - before.slope(),
                        pieces.get(i).offset() - before.offset());
                parts.add(
                        change.equals("1L")
                                ? Code.fill("(($ - $) >>> 63)", before.last(), key)
                                : Code.fill("(($ - $) >> 63 & $)", before.last(), key, change));
            }
            return code.join(" + ", parts);
        } else if (!listed) {
            return code.let("$.of($)", code.constant(BallMap.class, map), key);
        }
        long start = first.first() > 0 && first.first() <= width / 2 ? 0 : first.first();
        long[] cells = new long[(int) (first.first() - start + width + 1)];
        Arrays.setAll(cells, i -> map.of(start + i));
        return code.lookUp(cells, line(key, 1, -start));
    }

    /** Joins the pieces that lie on one line, across gaps too. */
    private static List<Piece> joined(BallMap map) {
        long first = map.pieces().get(0).first();
        long slope = map.of(first + 1) - map.of(first);
        Piece whole = new Piece(
                first, map.pieces().get(map.pieces().size() - 1).last(), slope, map.of(first) - slope * first);
        boolean straight = true;
        List<Piece> joined = new ArrayList<>();
        for (Piece piece : map.pieces()) {
            straight &= liesOn(piece, whole);
            Piece line = !joined.isEmpty() && liesOn(piece, joined.get(joined.size() - 1))
                    ? joined.remove(joined.size() - 1)
                    : piece;
            joined.add(new Piece(line.first(), piece.last(), line.slope(), line.offset()));
        }
        return straight ? List.of(whole) : joined;
    }

    private static boolean liesOn(Piece piece, Piece line) {
        return piece.of(piece.first()) == line.of(piece.first())
                && (piece.first() == piece.last() || piece.slope() == line.slope());
    }

    private static long width(List<Piece> pieces) {
        long width = pieces.get(pieces.size() - 1).last() - pieces.get(0).first();
        return width < 0 ? Span.ENDLESS : width;
    }

    private static String line(String key, long slope, long offset) {
        String scaled = slope == 1 ? key : Code.fill("$ * $", key, slope);
        return slope == 0
                ? Code.literal(offset)
                : offset == 0 ? "(" + scaled + ")" : Code.fill("($ + $)", scaled, offset);
    }
}
