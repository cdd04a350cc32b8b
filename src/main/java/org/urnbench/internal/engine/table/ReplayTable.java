package org.urnbench.internal.engine.table;

import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.urnbench.internal.analysis.Facts;
import org.urnbench.internal.analysis.Keys;
import org.urnbench.internal.core.Declined;
import org.urnbench.internal.engine.Effort;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.engine.Limits;
import org.urnbench.internal.engine.Plan;
import org.urnbench.internal.engine.interpreter.DerivedAnswers;
import org.urnbench.internal.graph.Walk;
import org.urnbench.internal.tally.Tally;
import org.urnbench.random.PythonRandom;

/**
 * Replay's kernel for small graphs on Python's generator. It follows {@link Calls}, one call at a time, but first
 * runs all but the last few hundred words of a block through {@link WordClasses}, up to four words a lookup, and
 * where it pays by a {@link GuessingWalk}.
 */
public final class ReplayTable implements Kernel {
    private static final long GRAPH_WORK = 1_000_000;
    private static final int WORDS = BulkTwister.WORDS;

    /** After this many rounds of guessing in a row that did not pay, the kernel goes on without. */
    private static final int GUESSES_TO_FAIL = 12;

    private final TableGraph chart;
    private final Calls calls;
    private final WordClasses classes;
    private final Reader reader;
    private final int[] ends;
    private final BulkTwister twister = new BulkTwister();
    private final WordWalk words;
    private final GuessingWalk guessing;
    private final int[] trail = new int[WORDS];
    private int node;
    private int entry;
    private int failedGuesses;
    private long toFinish;

    /** The words that can still go by table before a trial could have passed the limit on draws unseen. */
    private long safeWords;

    private ReplayTable(TableGraph chart, Calls calls, WordClasses classes) {
        this.chart = chart;
        this.calls = calls;
        this.classes = classes;
        words = new WordWalk(classes);
        guessing = new GuessingWalk(classes, words);
        reader = classes.table.newReader();
        ends = chart.events.endsOfAll();
    }

    /** Throws {@link Declined} when the model does not fit. */
    public static Plan plan(Facts facts, Limits limits) {
        Keys keys = TableGraph.keysOf(facts, Walk.EVERY_CALL, limits, GRAPH_WORK);
        TableGraph chart = new TableGraph(keys.counted(), Walk.EVERY_CALL, limits, GRAPH_WORK);
        Calls calls = new Calls(chart);
        WordClasses classes = new WordClasses(calls, chart);
        String reason = "its graph has " + calls.bounds.length + " calls; on python a lookup takes "
                + classes.wordsPerLookup + (classes.wordsPerLookup == 1 ? " word" : " words");
        Plan counting = new Plan(
                "replay table",
                reason,
                Effort.of(facts.program()).blockTrials(1 << 21),
                () -> new ReplayTable(chart, calls, classes));
        return DerivedAnswers.around(counting, keys, limits);
    }

    @Override
    public Tally run(Supplier<RandomGenerator> stream, long trials) {
        RandomGenerator random = stream.get();
        Tally tally = begin(trials);
        if (random instanceof PythonRandom python && trials > classes.wordsPerLookup && !walkWords(python)) {
            tally = begin(trials);
        }
        walkCalls(random);
        reader.close();
        return tally;
    }

    private Tally begin(long trials) {
        Tally tally = chart.newTally(trials);
        reader.open(tally, 1);
        node = chart.start();
        toFinish = trials;
        return tally;
    }

    private void walkCalls(RandomGenerator random) {
        int at = node;
        long first = chart.graph.entry().draws();
        long draws = first;
        for (long left = toFinish; left > 0; ) {
            int cell = calls.firstCell[at] + random.nextInt(calls.bounds[at]);
            draws += calls.draws[cell];
            if (draws > chart.drawsToWait) {
                throw chart.tooManyDraws(at);
            }
            at = calls.next[cell];
            int event = calls.event[cell];
            if (event != Events.NOTHING) {
                reader.add(0, event);
                left -= ends[event];
                draws = ends[event] > 0 ? first : draws;
            }
        }
    }

    /**
     * Stops before the 624 words in which the last trial ends. Returns false, with the generator untouched, when it has
     * used so many words that a trial might have passed the limit on draws unseen.
     */
    private boolean walkWords(PythonRandom random) {
        safeWords = calls.mostDraws == 0
                ? Long.MAX_VALUE
                : (chart.drawsToWait - chart.graph.entry().draws()) / calls.mostDraws;
        int index = twister.load(random);
        words.read(twister);
        for (; index % classes.wordsPerLookup != 0; index++) {
            int cell = node * classes.oneWord.symbols + words.classAt(index);
            node = classes.oneWord.next[cell];
            reader.add(0, classes.oneWord.event[cell]);
            toFinish -= ends[classes.oneWord.event[cell]];
        }
        entry = node * classes.table.rowLength;
        for (int twists = 0; (safeWords -= WORDS) >= 0; twists++) {
            if (!take(trail, 0, words.walk(entry, index, trail))) {
                node = classes.table.stateOf(entry);
                twister.store(random, index);
                return true;
            }
            twister.twist();
            if (twists == 0) {
                walkByGuessing();
            }
            words.read(twister);
            index = 0;
        }
        return false;
    }

    /** Goes on while guessing pays, and leaves the twister at the first 624 words that it did not take. */
    private void walkByGuessing() {
        while (failedGuesses < GUESSES_TO_FAIL && safeWords >= GuessingWalk.TWISTS * WORDS) {
            twister.mark();
            failedGuesses = guessing.walk(entry, twister) ? 0 : failedGuesses + 1;
            for (int twist = 0; twist < GuessingWalk.TWISTS; twist++) {
                if (!take(guessing.trail, guessing.startOf(twist), guessing.entriesPerTwist)) {
                    twister.returnToMark(twist);
                    return;
                }
                safeWords -= WORDS;
            }
        }
    }

    /** Tallies some entries, unless the last trial ends in them. */
    private boolean take(int[] entries, int from, int count) {
        int ended = reader.read(entries, from, from + count, toFinish - 1);
        if (ended == Reader.REFUSED) {
            return false;
        }
        toFinish -= ended;
        entry = count == 0 ? entry : entries[from + count - 1];
        return true;
    }
}
