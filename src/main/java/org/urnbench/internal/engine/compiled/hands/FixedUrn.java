package org.urnbench.internal.engine.compiled.hands;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.urnbench.internal.core.BallMap;
import org.urnbench.internal.core.Hand;
import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.MapCode;
import org.urnbench.internal.engine.compiled.source.RandomCode;

/** Dice, and urns that never change: the index is the ball. Those that share a form lie one after another. */
public final class FixedUrn implements Urn {
    /** A table of this many longs stays in the fastest cache. */
    private static final int MOST_SEQUENCES = 2048;

    private final Code code;
    private final HandPlan plan;
    private final long[] starts;
    private final BallMap balls;

    FixedUrn(Code code, HandPlan plan) {
        this.code = code;
        this.plan = plan;
        starts = new long[plan.members.size()];
        List<BallMap.Piece> pieces = new ArrayList<>();
        long next = 0;
        for (int member = 0; member < starts.length; member++) {
            starts[member] = next;
            for (Hand.Run run : plan.members.get(member).contents()) {
                long slope = run.copies() == 1 ? 1 : 0;
                pieces.add(new BallMap.Piece(next, next + run.size() - 1, slope, run.first() - slope * next));
                next += run.size();
            }
        }
        balls = BallMap.of(pieces);
    }

    boolean isQuick() {
        return MapCode.isQuick(balls);
    }

    /** Whether a later ball never has a lower value. The view must have them all. */
    boolean risesThrough(BallMap view) {
        long reached = Long.MIN_VALUE;
        for (BallMap.Piece piece : balls.then(view).pieces()) {
            if (piece.of(piece.first()) < reached || piece.slope() < 0) {
                return false;
            }
            reached = piece.of(piece.last());
        }
        return true;
    }

    @Override
    public Ball take(String index, boolean removes) {
        String start =
                MapCode.of(code, BallSets.listing(starts.length, member -> starts[member]), plan.counters.member);
        return Ball.at(code, balls, start.equals("0L") ? index : code.let("$ + $", start, index));
    }

    /** How many throws of a die one {@link #handful} can hold. */
    public static int largestHandful(long faces) {
        int throwCount = 1;
        for (long sequences = faces; faces > 1 && sequences <= MOST_SEQUENCES / faces; sequences *= faces) {
            throwCount++;
        }
        return throwCount;
    }

    /**
     * Several throws at once: one uniform number whose digits are the faces. A counter looks up what they add together.
     *
     * @param counted how many of the throws count, or null for all
     */
    Ball handful(int throwCount, @Nullable String counted, RandomCode random) {
        int faces = (int) plan.members.get(0).size();
        int sequences = BigInteger.valueOf(faces).pow(throwCount).intValueExact();
        String sequence = random.below(sequences);
        String index = counted == null ? sequence : code.let("$ * $ + $", counted, sequences, sequence);
        return view -> {
            long[] perFace = LongStream.range(0, faces)
                    .map(face -> view.of(balls.of(face)))
                    .toArray();
            if (Arrays.stream(perFace).allMatch(value -> value == perFace[0])) {
                return Code.fill("($ * $)", counted == null ? throwCount : counted, perFace[0]);
            }
            long[] sums = new long[(throwCount + 1) * sequences];
            for (int i = sequences; i < sums.length; i++) {
                sums[i] = sums[(i / sequences - 1) * sequences + i % sequences / faces] + perFace[i % faces];
            }
            return code.lookUp(
                    counted == null ? Arrays.copyOfRange(sums, throwCount * sequences, sums.length) : sums, index);
        };
    }
}
