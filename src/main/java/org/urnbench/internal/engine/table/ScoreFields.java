package org.urnbench.internal.engine.table;

/**
 * Where the scores lie in an entry in which no trial ends. They take the place of the event's number, side by side and with
 * their signs, so that vector code can add them up. Those that find no room are all looked up by that number instead.
 */
final class ScoreFields {
    private final Events events;
    private final int[] questions;

    /** Per question, the bits of the entry that lie above its field, and the bits of the field. */
    private final int[] above;

    private final int[] widths;
    final boolean fit;

    ScoreFields(TableGraph chart, int offsetBits) {
        events = chart.events;
        questions = chart.scored.stream().toArray();
        above = new int[chart.questions.size()];
        widths = new int[above.length];
        int used = 1;
        for (int question : questions) {
            long sizes = 0;
            for (int event = 0; event < events.count(); event++) {
                long score = events.ends(event) > 0 ? 0 : events.score(event, 0, question);
                sizes |= score ^ score >> 63;
            }
            above[question] = used;
            widths[question] = Long.SIZE + 1 - Long.numberOfLeadingZeros(sizes);
            used += widths[question];
        }
        fit = questions.length > 0 && used + offsetBits <= Integer.SIZE;
    }

    int payload(int event) {
        int payload = 0;
        for (int question : questions) {
            payload |= (int) events.score(event, 0, question) << rightShift(question) >>> above[question];
        }
        return payload;
    }

    int leftShift(int question) {
        return above[question];
    }

    int rightShift(int question) {
        return Integer.SIZE - widths[question];
    }
}
