package org.urnbench.internal.run;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.urnbench.random.NumpyGenerator;
import org.urnbench.random.NumpyRandomState;
import org.urnbench.random.PythonRandom;

/** Saves and restores the generators that show their state, as a checkpoint of a {@code replay} needs. */
final class StreamStates {
    private StreamStates() {}

    /** One line of text; null for a generator that hides its state. */
    static @Nullable String of(RandomGenerator stream) {
        if (stream instanceof PythonRandom python) {
            return python.getstate();
        }
        return stream instanceof NumpyGenerator numpy
                ? numpy.getState()
                : stream instanceof NumpyRandomState legacy ? legacy.getState() : null;
    }

    /** Throws {@link IllegalArgumentException} for a text that is no state of this generator. */
    static void restore(RandomGenerator stream, String state) {
        if (stream instanceof PythonRandom python) {
            python.setstate(state);
        } else if (stream instanceof NumpyGenerator numpy) {
            numpy.setState(state);
        } else if (stream instanceof NumpyRandomState legacy) {
            legacy.setState(state);
        } else {
            throw new IllegalArgumentException("this generator hides its state");
        }
    }
}
