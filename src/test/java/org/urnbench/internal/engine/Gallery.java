package org.urnbench.internal.engine;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.math3.fraction.BigFraction;

/** The published answers to the built-in problems. */
public final class Gallery {
    private Gallery() {}

    /** By model and then question. */
    public static Map<String, Map<String, BigFraction>> answers() {
        Map<String, Map<String, BigFraction>> answers = new LinkedHashMap<>();
        try (InputStream in = Gallery.class.getResourceAsStream("/answers.csv")) {
            new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .forEach(line -> {
                        String[] cells = line.split(",", -1);
                        answers.computeIfAbsent(cells[0], name -> new LinkedHashMap<>())
                                .put(cells[1], fraction(cells[2]));
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answers;
    }

    public static Set<String> names() {
        return answers().keySet();
    }

    public static BigFraction fraction(String text) {
        String[] parts = text.trim().split("/", -1);
        return new BigFraction(new BigInteger(parts[0]), parts.length == 1 ? BigInteger.ONE : new BigInteger(parts[1]));
    }
}
