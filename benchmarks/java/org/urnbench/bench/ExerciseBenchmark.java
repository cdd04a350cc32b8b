package org.urnbench.bench;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.urnbench.exercises.GekleurdExperimentMetTerugleggen;
import org.urnbench.exercises.GekleurdExperimentZonderTerugleggen;
import org.urnbench.exercises.KeerOpKeer;
import org.urnbench.exercises.UrneProbleem;
import org.urnbench.internal.generators.Generators;

/** A baseline: the five workloads on the literal exercise classes. An operation is one trial. */
public class ExerciseBenchmark extends Defaults {
    @Param({"python", "splittable"})
    public String rng;

    private UrneProbleem urnWith;
    private UrneProbleem urnWithout;
    private UrneProbleem twoUrns;
    private UrneProbleem deck;
    private KeerOpKeer dice;

    @Setup
    public void fill() {
        RandomGenerator random = Generators.named(rng).create(SEED);
        List<List<String>> one = List.of(urn("red", 3, "white", 3));
        List<List<String>> two =
                List.of(List.of("red", "red", "green", "green", "green", "blue"), urn("red", 3, "blue", 2));
        urnWith = new GekleurdExperimentMetTerugleggen(one, 2, Map.of("red", 2), random);
        urnWithout = new GekleurdExperimentZonderTerugleggen(one, 2, Map.of("red", 2), random);
        twoUrns = new GekleurdExperimentZonderTerugleggen(two, 5, Map.of("red", 2, "green", 1), random);
        deck = new OpeningHand(random);
        dice = new KeerOpKeer(random);
    }

    @Benchmark
    public double urnWith() {
        return urnWith.berekenKans(1);
    }

    @Benchmark
    public double urnWithout() {
        return urnWithout.berekenKans(1);
    }

    @Benchmark
    public double twoUrns() {
        return twoUrns.berekenKans(1);
    }

    @Benchmark
    public double deck() {
        return deck.berekenKans(1);
    }

    @Benchmark
    public long jokers() {
        return dice.jokers();
    }

    private static List<String> urn(String label, int count, String otherLabel, int otherCount) {
        return Stream.concat(
                        Collections.nCopies(count, label).stream(),
                        Collections.nCopies(otherCount, otherLabel).stream())
                .toList();
    }

    private static final class OpeningHand extends UrneProbleem {
        OpeningHand(RandomGenerator random) {
            super(List.of(urn("land", 24, "spell", 36)), random);
        }

        @Override
        public boolean doeExperiment() {
            int lands = 0;
            for (int card = 0; card < 7; card++) {
                lands += kiesZonderTerugleggen().element().equals("land") ? 1 : 0;
            }
            return lands >= 2 && lands <= 4;
        }
    }
}
