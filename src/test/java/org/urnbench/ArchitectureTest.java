package org.urnbench;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the arrows of docs/architecture.md one-way. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("org.urnbench");

    @ParameterizedTest
    @CsvSource({
        "core, ''",
        "analysis, core",
        "tally, ''",
        "usercode, ''",
        "generators, usercode",
        "yaml, ''",
        "syntax, yaml core",
        "export, core analysis generators",
        "graph, core analysis",
        "exact, core analysis graph tally",
        "engine, core analysis graph tally",
        "stats, tally",
        "battery, generators",
        "results, stats tally usercode battery",
        "report, results stats tally battery",
        "run, core analysis engine generators tally stats",
        "playground, study syntax exact analysis engine run generators report results stats tally",
        "simulation, run engine generators tally usercode"
    })
    void aPartUsesOnlyThePartsBeforeIt(String part, String mayUse) {
        List<String> allowed = new ArrayList<>(List.of("org.urnbench.internal", "org.urnbench.random"));
        for (String name :
                (part + " text files threads twister " + mayUse).trim().split(" ", -1)) {
            allowed.add("org.urnbench.internal." + name + "..");
        }
        classes()
                .that()
                .resideInAPackage("org.urnbench.internal." + part + "..")
                .should()
                .onlyDependOnClassesThat(
                        resideInAnyPackage(allowed.toArray(String[]::new)).or(resideOutsideOfPackage("org.urnbench..")))
                .check(CLASSES);
    }

    /** A new piece of syntax then touches the parser, the lowering and the tests only. */
    @Test
    void nothingAfterTheLoweringKnowsHowAModelWasWritten() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..internal.syntax..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..internal.syntax.*..")
                .check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("org.urnbench.internal.(*)..")
                .should()
                .beFreeOfCycles()
                .check(CLASSES);
    }

    /** What is listed here stays for good. */
    @Test
    void theApiHasNoOtherPublicTypes() {
        assertThat(api().map(Class::getSimpleName))
                .containsExactlyInAnyOrder(
                        "Experiment",
                        "Simulation",
                        "Result",
                        "Estimate",
                        "Fraction",
                        "ExactAnswer",
                        "Bounded",
                        "ExperimentException",
                        "PythonRandom",
                        "NumpyGenerator",
                        "NumpyRandomState",
                        "UrneProbleem",
                        "Keuze",
                        "GekleurdExperimentMetTerugleggen",
                        "GekleurdExperimentZonderTerugleggen",
                        "KeerOpKeer",
                        "Eureka");
    }

    @Test
    void noSignatureOfTheApiShowsAnInternalOrForeignType() {
        Stream<String> signatures = api().flatMap(
                        type -> Stream.<Executable[]>of(type.getDeclaredMethods(), type.getDeclaredConstructors()))
                .flatMap(Arrays::stream)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .map(Executable::toGenericString);
        assertThat(signatures)
                .isNotEmpty()
                .allSatisfy(
                        signature -> assertThat(signature).doesNotContainPattern("internal|org\\.(?!urnbench)|com\\."));
    }

    private static Stream<Class<?>> api() {
        return CLASSES
                .that(resideInAnyPackage("org.urnbench", "org.urnbench.random", "org.urnbench.exercises"))
                .stream()
                .<Class<?>>map(JavaClass::reflect)
                .filter(type -> Modifier.isPublic(type.getModifiers()));
    }

    @Test
    void theLibraryNeedsNoOptionalDependency() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..cli..", "..bench..", "..spark..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("picocli..", "org.openjdk.jmh..", "..cli..")
                .check(CLASSES);
    }
}
