package org.urnbench.internal.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Spark jar under the real spark-submit, against plain {@code run}. */
class SparkIT {
    private static final String LOOP = "top-ten-of-twenty-d12";
    private static final String FLAKY = LOOP + " --seed 3 --trials 2e7 --rng " + FlakyGenerator.class.getName();

    @TempDir
    Path folder;

    @Test
    void bothKindsOfKernelAndASweepGiveTheRowsOfOneMachine() throws Exception {
        // Three tasks for the compiled loop, the last of them a short block.
        String line = "urn-with coupon-die " + LOOP + " --seed 1 --trials 20000001 --verbose --report page.html";
        Launch spark =
                Launch.onSpark(folder, line + " --distribution spark.csv").ended(0);
        assertThat(spark.err()).contains("kernel byte automaton", "kernel compiled loop");
        assertThat(folder.resolve("page.html")).content().contains("echarts");
        assertThat(spark.rows()).hasSize(3).isEqualTo(plainRows(line + " --distribution plain.csv"));
        assertThat(folder.resolve("spark.csv")).hasSameTextualContentAs(folder.resolve("plain.csv"));

        String sweep = "deck --set lands=20..23 --seed 1 --precision 1e-4 --threads 3";
        assertThat(Launch.onSpark(folder, sweep).ended(0).rows()).hasSize(4).isEqualTo(plainRows(sweep));
    }

    @Test
    void aRetriedTaskCountsOnce() throws Exception {
        Launch spark = Launch.onSpark(folder, FLAKY, failing(2)).ended(0);
        assertThat(spark.err().lines().filter("failing on purpose"::equals)).hasSize(2);
        assertThat(spark.rows()).hasSize(1).isEqualTo(plainRows(FLAKY));
    }

    @Test
    void aJavaSourceFileGivesTheRowsOfOneMachine() throws Exception {
        Files.copy(Path.of("examples/Queue.java"), folder.resolve("Queue.java"));
        String line = "Queue.java --set load=0.7 --seed 1 --trials 3000";
        assertThat(Launch.onSpark(folder, line).ended(0).rows()).hasSize(3).isEqualTo(plainRows(line));
    }

    @Test
    void aHungTaskIsRunAgainElsewhere() throws Exception {
        Files.writeString(folder.resolve("Hangs.java"), """
                public class Hangs {
                    public int trial(java.util.random.RandomGenerator random) throws Exception {
                        if (Thread.currentThread().getName().startsWith("Executor") && new java.io.File("hung").createNewFile()) {
                            Thread.sleep(Long.MAX_VALUE);
                        }
                        return random.nextInt(6);
                    }
                }
                """);
        String line = "Hangs.java --seed 1 --trials 20";
        assertThat(Launch.onSpark(folder, line).ended(0).rows()).hasSize(1).isEqualTo(plainRows(line));
        assertThat(folder.resolve("hung")).exists();
    }

    @Test
    void aTaskThatKeepsFailingIsOneMessage() throws Exception {
        Launch spark = Launch.onSpark(folder, FLAKY, failing(1000)).ended(1);
        assertThat(spark.err()).containsPattern("urnbench: Spark gave up: .*the generator broke");
        assertThat(spark.rows()).isEmpty();
    }

    @Test
    void aFaultOnAnExecutorIsTheMessageOfOneMachine() throws Exception {
        String line = "coupon-die --seed 1 --max-draws 30";
        String message = Launch.plain(folder, line).ended(2).err();
        Launch spark = Launch.onSpark(folder, line + " --verbose").ended(2);
        assertThat(message).contains("--max-draws");
        assertThat(spark.err()).contains(": kernel ").endsWith(message);
        assertThat(Launch.onSpark(folder, "deck --rng python").ended(2).err()).contains("use --engine fast");
    }

    @Test
    void aSignalLeavesAPartialResultAndACheckpointThatOneMachineResumes() throws Exception {
        String line = LOOP + " --seed 5 --trials ";
        Launch spark = Launch.onSpark(folder, line + "1e15 --time 1h --verbose --checkpoint saved")
                .terminatedOnceItSays(" left");
        assertThat(spark.err()).contains("partial");
        long trials = Long.parseLong(spark.rows().get(0).get("trials"));
        assertThat(trials).isPositive();

        Launch resumed = Launch.plain(folder, line + (trials + 1000) + " --checkpoint saved")
                .ended(0);
        assertThat(resumed.err()).contains("Resuming from the checkpoint at " + trials);
        assertThat(resumed.rows()).isEqualTo(plainRows(line + (trials + 1000)));
    }

    @Test
    void noClassOrServiceOfTheJarCanClashWithSparks() throws IOException {
        try (JarFile jar = new JarFile("target/spark/urnbench-spark.jar")) {
            assertThat(jar.stream().filter(entry -> !entry.isDirectory()).map(JarEntry::getName))
                    .filteredOn(name -> !name.startsWith("META-INF/") || name.startsWith("META-INF/services/"))
                    .contains("org/urnbench/shaded/org/codehaus/janino/SimpleCompiler.class")
                    .allMatch(name -> name.startsWith("org/urnbench/") || name.contains("/org.urnbench."));
        }
    }

    private List<Map<String, String>> plainRows(String line) throws Exception {
        return Launch.plain(folder, line).ended(0).rows();
    }

    /** Two cores, three attempts for a task, and the generator in a jar of the user's own. */
    private Map<String, String> failing(int times) throws IOException {
        Path jar = folder.resolve("flaky.jar");
        String name = FlakyGenerator.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry(name));
            Files.copy(Path.of("target/spark/test-classes", name), out);
        }
        return Map.of("SPARK_MASTER", "local[2,3]", "SPARK_JARS", jar.toString(), "FAILURES", "" + times);
    }
}
