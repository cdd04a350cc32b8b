package org.urnbench.internal.examples;

import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.urnbench.exercises.Eureka;
import org.urnbench.exercises.GekleurdExperimentMetTerugleggen;
import org.urnbench.exercises.GekleurdExperimentZonderTerugleggen;
import org.urnbench.exercises.KeerOpKeer;
import org.urnbench.exercises.UrneProbleem;
import org.urnbench.internal.BadInput;
import org.urnbench.random.PythonRandom;

/** Runs each exercise's example, and returns the calls with their results as {@code urnbench exercises} prints them. */
public final class Examples {
    private static final List<String> NAMES = List.of("urns", "dice", "eureka");

    /** The dice example is an excerpt: of each series of throws it shows the first few. */
    private static final int THROWS_MADE = 15;

    private static final int THROWS_SHOWN = 4;

    private final StringBuilder text = new StringBuilder();

    private Examples() {}

    /** All three, with an empty line between them. */
    public static String all() {
        return NAMES.stream().map(Examples::of).collect(Collectors.joining("\n"));
    }

    /** The example with one of the {@link #NAMES}. Every line ends in a line feed. */
    public static String of(String name) {
        Examples examples = new Examples();
        switch (name) {
            case "urns" -> examples.urns();
            case "dice" -> examples.dice();
            case "eureka" -> examples.eureka();
            default -> throw new BadInput("unknown exercise '" + name + "'; choose from " + String.join(", ", NAMES));
        }
        return examples.text.toString();
    }

    private void urns() {
        line("# UrneProbleem, on one PythonRandom(100)");
        RandomGenerator random = new PythonRandom(100);
        List<String> first = List.of("rood", "rood", "groen", "groen", "groen", "blauw");
        List<String> second = List.of("rood", "rood", "rood", "blauw", "blauw");
        UrneProbleem problem = new UrneProbleem(List.of(first, List.of(), second), random);
        show("p0", problem);
        show("p0.kiesMetTerugleggen()", problem.kiesMetTerugleggen());
        show("p0.kiesZonderTerugleggen()", problem.kiesZonderTerugleggen());
        show("p0", problem);

        List<List<String>> urn = List.of(List.of("rood", "rood", "rood", "wit", "wit", "wit"));
        Map<String, Integer> oneRed = Map.of("rood", 1, "wit", 0);
        Map<String, Integer> twoRed = Map.of("rood", 2, "wit", 0);
        show(
                "p1.berekenKans(10)  // 3 rood and 3 wit: one draw is rood",
                new GekleurdExperimentMetTerugleggen(urn, 1, oneRed, random).berekenKans(10));
        show(
                "p2.berekenKans(1000)  // two draws with replacement are rood",
                new GekleurdExperimentMetTerugleggen(urn, 2, twoRed, random).berekenKans(1000));
        show(
                "p3.berekenKans(10000)  // two draws without replacement are rood",
                new GekleurdExperimentZonderTerugleggen(urn, 2, twoRed, random).berekenKans(10000));
    }

    private void dice() {
        line("# Keer op keer, on one PythonRandom(1): the first " + THROWS_SHOWN + " of each " + THROWS_MADE
                + " throws");
        KeerOpKeer dice = new KeerOpKeer(new PythonRandom(1));
        series("werpWitteDobbelsteen()", dice::werpWitteDobbelsteen);
        series("werpZwarteDobbelsteen()", dice::werpZwarteDobbelsteen);
        series("werpDobbelstenen()", dice::werpDobbelstenen);
        show("jokers()", dice.jokers());
    }

    private void series(String call, Supplier<String> dice) {
        for (String thrown : Stream.generate(dice).limit(THROWS_MADE).toList().subList(0, THROWS_SHOWN)) {
            show(call, thrown);
        }
    }

    private void eureka() {
        line("# Dr. Eureka");
        Eureka game = new Eureka("RPG,G,PR");
        move("spel = new Eureka(\"RPG,G,PR\")", () -> game);
        move("spel.verplaatsen(0, 1, 1)", () -> game.verplaatsen(0, 1, 1));
        move("spel.verplaatsen(1, 2, 2)", () -> game.verplaatsen(1, 2, 2));
        move("spel.verplaatsen(0, 1, 1)", () -> game.verplaatsen(0, 1, 1));
        move(
                "spel.verplaatsen(2, 1, 1).verplaatsen(2, 0, 1)",
                () -> game.verplaatsen(2, 1, 1).verplaatsen(2, 0, 1));
        move("spel.omkeren(2)", () -> game.omkeren(2));
        show("spel.equals(new Eureka(\"RP,RG,PG\"))", game.equals(new Eureka("RP,RG,PG")) ? "True" : "False");
        show("spel.equals(new Eureka(\"PR,RG,PG\"))", game.equals(new Eureka("PR,RG,PG")) ? "True" : "False");
        move("spel.omkeren(100)", () -> game.omkeren(100));
        move("spel.omkeren(0)", () -> game.omkeren(0));
        move("spel.verplaatsen(0, 1)", () -> game.verplaatsen(0, 1));
        move("spel.omkeren(2)", () -> game.omkeren(2));
        move("spel.verplaatsen(0, 100)", () -> game.verplaatsen(0, 100));
        move("spel.verplaatsen(100, 0)", () -> game.verplaatsen(100, 0));
        move("spel.verplaatsen(0, 0)", () -> game.verplaatsen(0, 0));
        move("spel.verplaatsen(0, 1)", () -> game.verplaatsen(0, 1));
        move("spel.verplaatsen(2, 1)", () -> game.verplaatsen(2, 1));
        move("spel.verplaatsen(0, 1)", () -> game.verplaatsen(0, 1));
    }

    @SuppressWarnings("AssertionFailureIgnored") // The exercise refuses a move with an AssertionError.
    private void move(String call, Supplier<Eureka> move) {
        try {
            Eureka game = move.get();
            show(call, game.repr() + "\n" + game);
        } catch (AssertionError refused) {
            show(call, "AssertionError: " + refused.getMessage());
        }
    }

    private void show(String call, Object result) {
        line(">>> " + call);
        line(result.toString());
    }

    private void line(String line) {
        text.append(line).append('\n');
    }
}
