package org.urnbench.exercises;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The test tubes of the game Dr. Eureka, numbered from 0. In a configuration such as {@code RPG,G,PR} each capital is a
 * ball, each tube is listed bottom first, and commas part the tubes.
 *
 * <p>A faulty configuration throws {@code AssertionError("ongeldige configuratie")}. A move that is not allowed throws
 * {@code AssertionError("ongeldige zet")} and changes nothing.
 */
public final class Eureka {
    private static final int STANDAARD_MAXIMUM = 4;
    private static final int GEEN = -1;

    private final List<StringBuilder> buizen = new ArrayList<>();
    private final int maximum;
    private int omgekeerd = GEEN;

    /** Upright tubes that hold four balls each. */
    public Eureka(String configuratie) {
        this(configuratie, STANDAARD_MAXIMUM);
    }

    /** Upright tubes that hold {@code maximum} balls each. */
    public Eureka(String configuratie, int maximum) {
        for (String buis : configuratie.split(",", -1)) {
            eisConfiguratie(buis.length() <= maximum && buis.chars().allMatch(Character::isUpperCase));
            buizen.add(new StringBuilder(buis));
        }
        this.maximum = maximum;
    }

    /** Tubes of which number {@code omgekeerd} stands upside down, with its balls as the configuration lists them. */
    public Eureka(String configuratie, int maximum, int omgekeerd) {
        this(configuratie, maximum);
        eisConfiguratie(bestaat(omgekeerd));
        this.omgekeerd = omgekeerd;
    }

    /** Turns a tube over, which reverses its balls. At most one tube may stand upside down. Returns this game. */
    public Eureka omkeren(int buis) {
        eisZet(bestaat(buis) && (omgekeerd == GEEN || omgekeerd == buis));
        buizen.get(buis).reverse();
        omgekeerd = omgekeerd == GEEN ? buis : GEEN;
        return this;
    }

    /** Pours all the balls of one tube into another. Returns this game. */
    public Eureka verplaatsen(int van, int naar) {
        eisZet(bestaat(van));
        return verplaatsen(van, naar, buizen.get(van).length());
    }

    /** Pours the top {@code aantal} balls, one at a time. All tubes must stand upright. Returns this game. */
    public Eureka verplaatsen(int van, int naar, int aantal) {
        eisZet(bestaat(van) && bestaat(naar) && van != naar && omgekeerd == GEEN);
        StringBuilder bron = buizen.get(van);
        StringBuilder doel = buizen.get(naar);
        eisZet(aantal >= 0 && aantal <= bron.length() && aantal <= maximum - doel.length());
        for (int i = 0; i < aantal; i++) {
            int bovenste = bron.length() - 1;
            doel.append(bron.charAt(bovenste));
            bron.setLength(bovenste);
        }
        return this;
    }

    /** The Python expression that makes this game, such as {@code Eureka('RPG,G,PR', maximum=4)}. */
    public String repr() {
        String omkering = omgekeerd == GEEN ? "" : ", omgekeerd=" + omgekeerd;
        return "Eureka('" + String.join(",", buizen) + "', maximum=" + maximum + omkering + ")";
    }

    /** A drawing of the tubes, in which {@code = =} is an open end and {@code ===} a closed one. */
    @Override
    public String toString() {
        StringJoiner tekening = new StringJoiner("\n");
        tekening.add(rij(buis -> buis == omgekeerd ? "===" : "= ="));
        for (int hoogte = maximum - 1; hoogte >= 0; hoogte--) {
            tekening.add(ballenOp(hoogte));
        }
        tekening.add(rij(buis -> buis == omgekeerd ? "= =" : "==="));
        return tekening.toString();
    }

    /** Whether both have the same tubes in any order. Capacity, and which tube is upside down, do not count. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Eureka spel && gesorteerd().equals(spel.gesorteerd());
    }

    /** Follows {@link #equals}, so a move changes it. */
    @Override
    public int hashCode() {
        return gesorteerd().hashCode();
    }

    private List<String> gesorteerd() {
        return buizen.stream().map(StringBuilder::toString).sorted().toList();
    }

    private String ballenOp(int hoogte) {
        return rij(buis ->
                hoogte < buizen.get(buis).length() ? "|" + buizen.get(buis).charAt(hoogte) + "|" : "| |");
    }

    private String rij(IntFunction<String> vak) {
        StringJoiner rij = new StringJoiner(" ");
        for (int buis = 0; buis < buizen.size(); buis++) {
            rij.add(vak.apply(buis));
        }
        return rij.toString();
    }

    private boolean bestaat(int buis) {
        return buis >= 0 && buis < buizen.size();
    }

    private static void eisConfiguratie(boolean geldig) {
        if (!geldig) {
            throw new AssertionError("ongeldige configuratie");
        }
    }

    private static void eisZet(boolean geldig) {
        if (!geldig) {
            throw new AssertionError("ongeldige zet");
        }
    }
}
