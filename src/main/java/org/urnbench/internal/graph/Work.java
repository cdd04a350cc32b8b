package org.urnbench.internal.graph;

/**
 * A budget of work. It counts operations, not seconds, so that it runs out at the same point on every machine. A unit
 * is roughly the cost of handling one small object.
 */
public final class Work {
    /** About a megabyte of states. */
    private static final long UNITS_PER_LOOK = 1 << 16;

    private long left;
    private long nextLookAtHeap = -1;

    /** The model does not fit: in its budget, in the graph's 64-bit arithmetic, or in a kernel's tables or code. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Exhausted() {
            super(null, null, false, false);
        }
    }

    public Work(long units) {
        left = units;
    }

    /** For work that may outgrow the heap: spending throws {@link OutOfMemoryError} a little before the JVM would. */
    public static Work watchingHeap(long units) {
        Work work = new Work(units);
        work.nextLookAtHeap = units - UNITS_PER_LOOK;
        return work;
    }

    public void spend(long units) {
        if (units > left) {
            left = 0;
            throw new Exhausted();
        }
        left -= units;
        if (left < nextLookAtHeap) {
            nextLookAtHeap = left - UNITS_PER_LOOK;
            HeapRoom.check();
        }
    }

    public long left() {
        return left;
    }
}
