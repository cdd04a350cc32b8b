package org.urnbench.exercises;

import java.util.List;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;

/** The dice of the game Keer op keer: three black ones with numbers and three white ones with colours. */
public final class KeerOpKeer {
    private static final List<String> ZWARTE_ZIJDEN = List.of("1", "2", "3", "4", "5", "?");
    private static final List<String> WITTE_ZIJDEN = List.of("zwart", "blauw", "oranje", "groen", "geel", "roze");
    private static final String ALLEEN_JOKERS = "? ? ? zwart zwart zwart";

    private final RandomGenerator random;

    /** Dice that each take one {@code nextInt(6)} from this generator. */
    public KeerOpKeer(RandomGenerator random) {
        this.random = random;
    }

    /** Throws a black die: {@code 1} to {@code 5}, or the joker {@code ?}. */
    public String werpZwarteDobbelsteen() {
        return ZWARTE_ZIJDEN.get(random.nextInt(ZWARTE_ZIJDEN.size()));
    }

    /** Throws a white die: one of five colours, or the joker {@code zwart}. */
    public String werpWitteDobbelsteen() {
        return WITTE_ZIJDEN.get(random.nextInt(WITTE_ZIJDEN.size()));
    }

    /** Throws all six, black first, and returns the faces with spaces between them. */
    public String werpDobbelstenen() {
        StringJoiner worp = new StringJoiner(" ");
        for (int i = 0; i < 3; i++) {
            worp.add(werpZwarteDobbelsteen());
        }
        for (int i = 0; i < 3; i++) {
            worp.add(werpWitteDobbelsteen());
        }
        return worp.toString();
    }

    /** Throws all six until each shows its joker, and returns the number of throws, the last included. */
    public long jokers() {
        long worpen = 1;
        while (!werpDobbelstenen().equals(ALLEEN_JOKERS)) {
            worpen++;
        }
        return worpen;
    }
}
