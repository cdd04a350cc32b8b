package org.urnbench.internal.graph;

/**
 * A budget of work. It counts operations, not seconds, so that it runs out at the same point on every machine. A unit
 * is roughly the cost of handling one small object.
 */
public final class Work {
    private long left;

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

    public void spend(long units) {
        if (units > left) {
            left = 0;
            throw new Exhausted();
        }
        left -= units;
    }

    public long left() {
        return left;
    }
}
