package org.urnbench.internal.generators;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Commons RNG makes its generators by reflection, which minimizing the jar could break. */
class GeneratorsInJarIT {
    @Test
    void theMinimizedJarHasEveryGenerator() throws IOException {
        List<Generator> generators =
                Generators.all().stream().filter(Generator::repeatable).toList();
        String output = LibraryGeneratorsTest.outputOf(
                "target/urnbench.jar" + File.pathSeparator + "target/test-classes",
                UserClassTest.Probe.class,
                generators.stream().map(Generator::id).toList());
        assertThat(output.lines())
                .containsExactlyElementsOf(generators.stream()
                        .map(generator -> generator.id() + " gives "
                                + generator.create(42).nextInt(1000))
                        .toList());
    }
}
