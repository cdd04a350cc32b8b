package org.urnbench.exercises;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Draws a number of elements with replacement, and succeeds when each wanted colour came up exactly as often. */
public class GekleurdExperimentMetTerugleggen extends UrneProbleem {
    private final int aantal;
    private final Map<String, Integer> gewenst;

    /**
     * Sets up the experiment.
     *
     * @param aantal the number of elements to draw, at least 1
     * @param gewenst the wanted count per colour; a colour that is left out may come up any number of times
     */
    public GekleurdExperimentMetTerugleggen(
            List<? extends List<String>> urnen, int aantal, Map<String, Integer> gewenst, RandomGenerator random) {
        super(urnen, random);
        if (aantal <= 0) {
            throw new IllegalArgumentException("the number of elements to draw must be at least 1, not " + aantal);
        }
        this.aantal = aantal;
        this.gewenst = Map.copyOf(gewenst);
    }

    @Override
    public boolean doeExperiment() {
        Map<String, Integer> getrokken = new HashMap<>();
        for (int i = 0; i < aantal; i++) {
            getrokken.merge(trek().element(), 1, Integer::sum);
        }
        for (Map.Entry<String, Integer> wens : gewenst.entrySet()) {
            if (!getrokken.getOrDefault(wens.getKey(), 0).equals(wens.getValue())) {
                return false;
            }
        }
        return true;
    }

    Keuze trek() {
        return kiesMetTerugleggen();
    }
}
