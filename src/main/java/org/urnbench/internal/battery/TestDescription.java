package org.urnbench.internal.battery;

/**
 * A test in words.
 *
 * @param experiment what the test does
 * @param consequence what kind of simulation would feel a failure
 */
public record TestDescription(String name, String experiment, String consequence) {}
