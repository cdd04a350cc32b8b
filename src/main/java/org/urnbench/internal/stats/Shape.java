package org.urnbench.internal.stats;

import java.util.List;
import org.urnbench.internal.Chances;
import org.urnbench.internal.tally.Histogram.Bin;

/** The first four moments of a distribution about a given centre. */
final class Shape {
    private final double centre;
    private double first;
    private double second;
    private double third;
    private double fourth;

    private Shape(double centre) {
        this.centre = centre;
    }

    static Shape of(List<Bin> bins, long trials, double centre) {
        Shape shape = new Shape(centre);
        for (Bin bin : bins) {
            shape.add((double) bin.first() / 2 + (double) bin.last() / 2, (double) bin.count() / (double) trials);
        }
        return shape;
    }

    static Shape of(Chances chances, double centre) {
        Shape shape = new Shape(centre);
        for (int i = 0; i < chances.size(); i++) {
            shape.add((double) chances.value(i), chances.probability(i));
        }
        return shape;
    }

    private void add(double value, double weight) {
        double distance = value - centre;
        double square = distance * distance;
        first += weight * distance;
        second += weight * square;
        third += weight * square * distance;
        fourth += weight * square * square;
    }

    /** How far the mean of these values lies from the centre. */
    double offset() {
        return first;
    }

    double variance() {
        return second;
    }

    double squaredSkewness() {
        return third / second * (third / second) / second;
    }

    double kurtosis() {
        return fourth / second / second;
    }
}
