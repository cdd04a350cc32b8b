package org.urnbench.internal.generators;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.random.RandomGenerator;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnbench.internal.BadInput;

public class UserClassTest {
    private static final String PREFIX = "org.urnbench.internal.generators.UserClassTest";

    @TempDir
    static Path folder;

    public record Echo(long nextLong) implements RandomGenerator {}

    record Hidden(long nextLong) implements RandomGenerator {}

    public record Picky(long nextLong) implements RandomGenerator {
        public Picky {
            if (nextLong == 0) {
                throw new IllegalArgumentException("zero is no seed");
            }
        }
    }

    /** Prints a generator's first value, or why there is none. */
    public static final class Probe {
        public static void main(String[] names) {
            for (String name : names) {
                try {
                    System.out.println(
                            name + " gives " + Generators.named(name).create(42).nextInt(1000));
                } catch (BadInput refused) {
                    System.out.println(refused.getMessage());
                }
            }
        }

        private Probe() {}
    }

    @BeforeAll
    static void compileAGeneratorOffTheClassPath() throws IOException {
        Path source = Files.writeString(
                folder.resolve("Mine.java"),
                "package my; public class Mine extends java.util.Random { public Mine(long seed) { super(seed); } }");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), source.toString()))
                .isZero();
    }

    @Test
    void aClassGetsTheSeedsOfABuiltInAndIsFoundAgainByItsId() {
        Generator echo = Generators.named(Generators.named(PREFIX + ".Echo").id());
        assertThat(echo.id()).isEqualTo(PREFIX + "$Echo");
        assertThat(echo.create(BigInteger.valueOf(42)).nextLong()).isEqualTo(42);
        assertThat(echo.forBlock(BigInteger.valueOf(42), 0).nextLong()).isEqualTo(6332618229526065668L);
    }

    @ParameterizedTest
    @CsvSource({
        "java.lang.String, does not implement",
        "java.util.random.RandomGenerator, must be public and not abstract",
        PREFIX + "$Hidden, must be public",
        "java.security.SecureRandom, public SecureRandom(long seed)",
        PREFIX + "$Picky, with the seed 0: java.lang.IllegalArgumentException: zero is no seed"
    })
    void saysWhatIsWrongWithAClass(String name, String cause) {
        assertThatThrownBy(() -> Generators.named(name).create(0))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(name, cause);
    }

    @Test
    void looksInTheThreadsLoaderAsSparkNeeds() throws IOException {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()}, before)) {
            thread.setContextClassLoader(loader);
            assertThat(Generators.named("my.Mine").create(42).nextInt(1000)).isEqualTo(130);
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    @Test
    void aJvmOfJavaBaseAloneRunsPythonAndTheClassesOfTheVariable() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder child = new ProcessBuilder(
                java,
                "--limit-modules",
                "java.base",
                "-cp",
                System.getProperty("java.class.path"),
                Probe.class.getName(),
                "python",
                "my.Mine",
                "my.Yours",
                "l64x128");
        child.environment().put("CLASSPATH", "absent.jar" + File.pathSeparator + folder);
        String output = new String(
                child.redirectErrorStream(true).start().getInputStream().readAllBytes(), UTF_8);
        // From JDK 23 on, java.base has the JDK's generators itself.
        String l64x128 = Runtime.version().feature() < 23 ? "'l64x128' needs the module jdk.random" : "l64x128 gives";
        assertThat(output)
                .contains("python gives 654", "my.Mine gives 130", "names absent.jar, which does not exist", l64x128);
    }
}
