package org.urnbench.internal.engine.compiled.hands;

import org.urnbench.internal.engine.compiled.source.Code;
import org.urnbench.internal.engine.compiled.source.Digits;

/**
 * One large urn with many kinds that never gets a ball. Its balls keep the places that they start in, a drawn one leaves
 * a gap at the end of its kind, and a draw that hits a gap is made again. A guide table names the first kind in each
 * stretch of places, which is nearly always the right one.
 */
final class GuidedUrn implements Urn {
    private static final int STRETCHES_PER_KIND = 128;
    private static final int MOST_STRETCHES = 1 << 16;

    private final Code code;
    private final Kinds kinds;
    private final long places;
    private final int shift;
    private final long[] guide;

    /** Per kind, the place after its last: at the start, and as its balls leave. */
    private final String ends;

    private final String endsNow;

    GuidedUrn(Code code, HandPlan plan, Kinds kinds) {
        this.code = code;
        this.kinds = kinds;
        long[] totals = kinds.runningCounts(plan.members.get(0));
        places = totals[totals.length - 1];
        shift = Digits.bits(places / Math.min(MOST_STRETCHES, (long) STRETCHES_PER_KIND * totals.length));
        guide = new long[(int) ((places - 1) >>> shift) + 1];
        for (int stretch = 0, kind = 0; stretch < guide.length; stretch++) {
            while (totals[kind] <= (long) stretch << shift) {
                kind++;
            }
            guide[stretch] = kind;
        }
        ends = code.table(totals);
        endsNow = plan.loses ? code.lasting("long[]", "new long[$]", totals.length) : ends;
    }

    @Override
    public void refill() {
        code.line(
                endsNow.equals(ends) ? "" : Code.fill("System.arraycopy($, 0, $, 0, $);", ends, endsNow, kinds.size()));
    }

    @Override
    public long fixedPlaces() {
        return places;
    }

    @Override
    public Ball take(String index, boolean removes) {
        String place = code.let(index);
        String stretch = Code.fill("($ >>> $)", place, shift);
        String kind = code.lookUp(guide, stretch);
        String end = Code.fill("$[(int) $]", endsNow, kind);
        code.loop(
                Code.fill("while ($ >= $)", place, end),
                () -> code.branch(
                        Code.fill("$ >= $[(int) $]", place, ends, kind), () -> code.line("$++;", kind), () -> {
                            code.line(
                                    "do $ = random.nextLong() >>> $; while ($ >= $);",
                                    place,
                                    Long.numberOfLeadingZeros(places),
                                    place,
                                    places);
                            code.line("$ = $;", kind, code.lookUp(guide, stretch));
                        }));
        code.line(removes ? end + " -= 1L;" : "");
        return Ball.at(code, kinds.balls(), kind);
    }
}
