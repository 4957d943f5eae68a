package dev.lagotto.compatibility;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Which way the arrows point, in the packaged jars. */
class ArchitectureIT {
    /** Each library that a user may lack, and the only packages that need it. */
    private static final Map<String, String> OPTIONAL = Map.of(
            "org.assertj..", "dev.lagotto.assertj..",
            "org.hamcrest..", "dev.lagotto.hamcrest..",
            "org.junit..", "dev.lagotto.junit..",
            "org.apache.maven..", "dev.lagotto.maven..",
            "com.oracle.truffle.runtime..", "dev.lagotto.compilation..",
            "com.oracle.truffle.api.bytecode..", "dev.lagotto.instructions..");

    /** The {@code internal} packages of other modules that each module uses. One more is a decision, not an accident. */
    private static final Map<Published, List<String>> INTERNALS = Map.of(
            Published.INTROSPECTION, List.of(),
            Published.RECORDER,
                    List.of(
                            "introspection.access",
                            "introspection.catalog",
                            "introspection.classfile",
                            "introspection.code",
                            "introspection.host",
                            "introspection.model",
                            "introspection.reflect",
                            "introspection.text"),
            Published.VERIFIER,
                    List.of(
                            "introspection.access",
                            "introspection.catalog",
                            "introspection.engine",
                            "introspection.host",
                            "introspection.model",
                            "introspection.reflect",
                            "introspection.text"),
            Published.ASSERTIONS, List.of("introspection.catalog", "introspection.host", "introspection.text"),
            Published.JUNIT,
                    List.of(
                            "assertions",
                            "assertions.node",
                            "assertions.program",
                            "introspection.catalog",
                            "introspection.host",
                            "introspection.reflect",
                            "introspection.text",
                            "recorder.io"),
            Published.COMPILATION, List.of("introspection.text"),
            Published.INSTRUCTIONS, List.of("recorder.agent", "recorder.counters", "recorder.io", "recorder.scope"),
            Published.REPORT,
                    List.of(
                            "introspection.code",
                            "introspection.model",
                            "introspection.text",
                            "recorder.instrument",
                            "recorder.io",
                            "recorder.runs"));

    @ParameterizedTest
    @EnumSource
    void aModuleUsesOnlyTheListedInternals(Published module) {
        assertThat(module.classes().stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .map(dependency -> dependency
                                .getTargetClass()
                                .getBaseComponentType()
                                .getPackageName())
                        .filter(name -> name.startsWith("dev.lagotto.") && name.contains(".internal"))
                        .filter(name -> !name.startsWith(module.moduleName()) && !name.startsWith(Published.ASM))
                        .map(name -> name.substring("dev.lagotto.".length()).replace(".internal", ""))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(INTERNALS.get(module));
    }

    @ParameterizedTest
    @EnumSource
    void aModuleUsesOnlyThoseBelowIt(Published module) {
        List<Published> forbidden = Stream.of(Published.values())
                .filter(other -> !module.mayUse(other))
                .toList();
        assertThat(module.classes().stream().flatMap(type -> type.getDirectDependenciesFromSelf().stream()))
                .isNotEmpty()
                .filteredOn(dependency -> forbidden.stream()
                        .anyMatch(other -> other.classes()
                                .contain(dependency.getTargetClass().getName())))
                .extracting(Dependency::getDescription)
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void anOptionalLibraryStaysInItsPackage(Published module) {
        OPTIONAL.forEach((library, user) -> noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .allowEmptyShould(true)
                .check(module.classes()));
    }

    @Test
    void classFilesAreDecodedWithoutTruffle() {
        noClasses()
                .that()
                .resideInAnyPackage("..internal.classfile..", "..internal.model..", "..internal.code..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("com.oracle..", "org.graalvm..")
                .check(Published.INTROSPECTION.classes());
    }

    /** The module path refuses a package that is split over two jars. */
    @Test
    void noPackageIsInTwoJars() {
        assertThat(Stream.of(Published.values())
                        .flatMap(module -> module.classes().stream()
                                .map(JavaClass::getPackageName)
                                .distinct()))
                .doesNotHaveDuplicates();
    }
}
