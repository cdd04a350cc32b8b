package org.urnbench.internal.battery;

/** The algorithm of Lenstra, Lenstra and Lovász, on an exact basis with Gram-Schmidt vectors in floating point. */
final class LatticeReduction {
    private static final double LOVASZ_FACTOR = 0.99;

    /** Far more than a basis of ours needs. It ends the search if rounding should make it go in circles. */
    private static final int MOST_STEPS = 100_000;

    private LatticeReduction() {}

    /** One of the shortest vectors that the rows span. Overwrites them. */
    static long[] shortVector(long[][] basis) {
        double[][] orthogonal = new double[basis.length][];
        for (int row = 0, step = 0; row < basis.length && step < MOST_STEPS; step++) {
            for (int earlier = row - 1; earlier >= 0; earlier--) {
                long multiple = Math.round(share(real(basis[row]), orthogonal[earlier]));
                for (int i = 0; i < basis[row].length; i++) {
                    basis[row][i] -= multiple * basis[earlier][i];
                }
            }
            double[] rest = real(basis[row]);
            double share = 0;
            for (int earlier = 0; earlier < row; earlier++) {
                share = share(rest, orthogonal[earlier]);
                for (int i = 0; i < rest.length; i++) {
                    rest[i] -= share * orthogonal[earlier][i];
                }
            }
            orthogonal[row] = rest;
            if (row > 0
                    && dot(rest, rest)
                            < (LOVASZ_FACTOR - share * share) * dot(orthogonal[row - 1], orthogonal[row - 1])) {
                long[] shorter = basis[row];
                basis[row] = basis[row - 1];
                basis[--row] = shorter;
            } else {
                row++;
            }
        }
        return basis[0];
    }

    private static double[] real(long[] vector) {
        double[] real = new double[vector.length];
        for (int i = 0; i < real.length; i++) {
            real[i] = (double) vector[i];
        }
        return real;
    }

    private static double share(double[] vector, double[] direction) {
        return dot(vector, direction) / dot(direction, direction);
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }
}
