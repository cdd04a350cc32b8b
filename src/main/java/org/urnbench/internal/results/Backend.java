package org.urnbench.internal.results;

/** A generator on an engine, by their ids. */
public record Backend(String rng, String engine) {
    public String label() {
        return rng + "/" + engine;
    }
}
