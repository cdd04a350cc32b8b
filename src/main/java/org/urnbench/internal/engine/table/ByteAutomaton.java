package org.urnbench.internal.engine.table;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.urnbench.internal.engine.Kernel;
import org.urnbench.internal.tally.Tally;

/**
 * The fast engine's kernel for small graphs. One lookup takes a trial about a byte of random bits further through its {@link
 * BitTrees}, and on into the next trial when it ends. Many lanes take these symbols in turn, which hides the lookups' latency.
 *
 * <p>Exactly the trials asked for are started, and each is finished. Stopping on a budget of bits instead would favour
 * short trials. So near the end the walk goes bit by bit, and then the lanes finish their last trials one after another.
 */
final class ByteAutomaton implements Kernel {
    private static final int FEW_LANES = Reader.FEW_LANES;
    private static final int CHUNK = Reader.MOST_ENTRIES;
    private static final int[] ZEROS = new int[CHUNK];

    /** A block of so many trials gets a lane for each symbol of a chunk. That is quicker, but leaves more to finish. */
    private static final long TRIALS_FOR_MANY_LANES = 1 << 15;

    private final TableGraph chart;
    private final BitTrees trees;
    private final Table table;
    private final Reader reader;

    /** The random bits in each symbol. */
    private final int width;

    private final long mostDrawsPerSymbol;
    private final Symbols symbols;
    private final int[] chunk = new int[CHUNK];

    /** Each lane's entry before the chunk, and the entry after each symbol of it. */
    private int[] before = new int[CHUNK];

    private int[] trail = new int[CHUNK];

    private final int[] states = new int[CHUNK];
    private final long[] draws = new long[CHUNK];
    private int lanes;
    private int position;
    private long toStart;

    /** The symbols that a lane can still take by table before a trial could have passed the limit on draws unseen. */
    private long safeSymbols;

    ByteAutomaton(TableGraph chart, BitTrees trees, Table table) {
        this.chart = chart;
        this.trees = trees;
        this.table = table;
        width = Integer.numberOfTrailingZeros(table.rowLength);
        reader = table.newReader();
        symbols = new Symbols(width);
        int most = 0;
        for (int perBit : trees.draws) {
            most = Math.max(most, perBit);
        }
        mostDrawsPerSymbol = (long) width * most;
    }

    @Override
    public Tally run(Supplier<RandomGenerator> stream, long trials) {
        Tally tally = chart.newTally(trials);
        if (!walk(stream.get(), tally, true)) {
            // The same bits again, now counting every draw.
            tally = chart.newTally(trials);
            walk(stream.get(), tally, false);
        }
        reader.close();
        return tally;
    }

    /** Returns false if it went by table for so long that it cannot vouch for the limit on draws. */
    private boolean walk(RandomGenerator random, Tally tally, boolean byTable) {
        lanes = tally.trials() >= TRIALS_FOR_MANY_LANES ? CHUNK : (int) Math.min(FEW_LANES, tally.trials());
        reader.open(tally, Math.max(FEW_LANES, lanes));
        symbols.start(random);
        Arrays.fill(states, 0, lanes, chart.start());
        Arrays.fill(draws, 0, lanes, chart.graph.entry().draws());
        toStart = tally.trials() - lanes;
        position = CHUNK;
        long spareDraws = chart.drawsToWait - chart.graph.entry().draws();
        safeSymbols =
                mostDrawsPerSymbol == 0 && spareDraws >= 0 ? Long.MAX_VALUE : spareDraws / (mostDrawsPerSymbol + 1);
        int retired = -1;
        if (toStart > 0) {
            if (byTable && !walkByTable(random)) {
                return false;
            }
            do {
                retired = position % lanes;
            } while (walkSymbol(retired, nextSymbol(random)));
        }
        for (int lane = 0; lane < lanes; lane++) {
            if (lane != retired) {
                finishTrial(lane, random, byTable);
            }
        }
        return !byTable || safeSymbols >= 0;
    }

    /** Goes on up to the row of symbols in which the last trial to be started ends another. */
    private boolean walkByTable(RandomGenerator random) {
        Arrays.fill(trail, CHUNK - lanes, CHUNK, chart.start() << width);
        int ended;
        do {
            safeSymbols -= CHUNK / lanes;
            if (safeSymbols < 0) {
                return false;
            }
            symbols.nextChunk(random);
            lookUpChunk();
            ended = reader.read(trail, 0, CHUNK, toStart);
            toStart -= Math.max(0, ended);
        } while (ended != Reader.REFUSED);
        position = 0;
        while ((ended = reader.read(trail, position, position + lanes, toStart)) != Reader.REFUSED) {
            toStart -= ended;
            position += lanes;
        }
        for (int lane = 0; lane < lanes; lane++) {
            states[lane] = table.stateOf(position == 0 ? before[lane] : trail[position - lanes + lane]);
        }
        return true;
    }

    private void lookUpChunk() {
        int[] entries = table.entries;
        if (lanes == CHUNK) {
            int[] spare = before;
            before = trail;
            trail = spare;
            symbols.addTo(before, trail);
            lookUpInPlace(entries, trail);
            return;
        }
        System.arraycopy(trail, CHUNK - FEW_LANES, before, 0, FEW_LANES);
        symbols.addTo(ZEROS, chunk);
        for (int lane = 0; lane < FEW_LANES; lane++) {
            trail[lane] = entries[(before[lane] + chunk[lane]) & (entries.length - 1)];
        }
        lookUpInTurns(entries, chunk, trail);
    }

    /** Both read four before they write them: many cloud processors hold a load until earlier stores have an address. */
    private static void lookUpInPlace(int[] entries, int[] trail) {
        int mask = entries.length - 1;
        for (int i = 0; i < CHUNK; i += 4) {
            int a = entries[trail[i] & mask];
            int b = entries[trail[i + 1] & mask];
            int c = entries[trail[i + 2] & mask];
            int d = entries[trail[i + 3] & mask];
            trail[i] = a;
            trail[i + 1] = b;
            trail[i + 2] = c;
            trail[i + 3] = d;
        }
    }

    private static void lookUpInTurns(int[] entries, int[] chunk, int[] trail) {
        int mask = entries.length - 1;
        for (int i = FEW_LANES; i < CHUNK; i += 4) {
            int a = entries[(trail[i - FEW_LANES] + chunk[i]) & mask];
            int b = entries[(trail[i - FEW_LANES + 1] + chunk[i + 1]) & mask];
            int c = entries[(trail[i - FEW_LANES + 2] + chunk[i + 2]) & mask];
            int d = entries[(trail[i - FEW_LANES + 3] + chunk[i + 3]) & mask];
            trail[i] = a;
            trail[i + 1] = b;
            trail[i + 2] = c;
            trail[i + 3] = d;
        }
    }

    private void finishTrial(int lane, RandomGenerator random, boolean byTable) {
        do {
            while (byTable && skipAhead(lane) && safeSymbols >= 0) {
                symbols.nextChunk(random);
                position = 0;
            }
        } while ((!byTable || --safeSymbols >= 0) && walkSymbol(lane, nextSymbol(random)));
    }

    /** Takes one lane up to the symbol in which its trial ends. Returns true if the chunk ran out first. */
    private boolean skipAhead(int lane) {
        int[] entries = table.entries;
        int mask = entries.length - 1;
        int endBits = table.endBits();
        int entry = states[lane] << width;
        int count = 0;
        for (int i = position; i < CHUNK; i++) {
            int next = entries[(entry + symbols.at(i)) & mask];
            if ((next & endBits) != 0) {
                break;
            }
            entry = next;
            trail[count++] = next;
        }
        reader.readWithoutEnds(lane, trail, count);
        states[lane] = table.stateOf(entry);
        position += count;
        safeSymbols -= count;
        return position == CHUNK;
    }

    /** Returns false when the lane's trial ends and none is left to start. */
    private boolean walkSymbol(int lane, int bits) {
        for (int bit = 0; bit < width; bit++) {
            int cell = 2 * states[lane] + (bits >>> bit & 1);
            draws[lane] += trees.draws[cell];
            if (draws[lane] > chart.drawsToWait) {
                throw chart.tooManyDraws(trees.nodeOf[states[lane]]);
            }
            states[lane] = trees.automaton.next[cell];
            int event = trees.automaton.event[cell];
            if (event != Events.NOTHING) {
                reader.add(lane, event);
                if (chart.events.ends(event) > 0) {
                    if (toStart == 0) {
                        return false;
                    }
                    toStart--;
                    draws[lane] = chart.graph.entry().draws();
                }
            }
        }
        return true;
    }

    private int nextSymbol(RandomGenerator random) {
        if (position == CHUNK) {
            symbols.nextChunk(random);
            position = 0;
        }
        return symbols.at(position++);
    }
}
