package org.urnbench.exercises;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The coloured experiment without replacement. */
public class GekleurdExperimentZonderTerugleggen extends GekleurdExperimentMetTerugleggen {
    /**
     * Sets up the experiment.
     *
     * @param aantal the number of elements to draw, from 1 to as many as the urns hold
     * @param gewenst the wanted count per colour; a colour that is left out may come up any number of times
     */
    public GekleurdExperimentZonderTerugleggen(
            List<? extends List<String>> urnen, int aantal, Map<String, Integer> gewenst, RandomGenerator random) {
        super(urnen, aantal, gewenst, random);
    }

    @Override
    Keuze trek() {
        return kiesZonderTerugleggen();
    }
}
