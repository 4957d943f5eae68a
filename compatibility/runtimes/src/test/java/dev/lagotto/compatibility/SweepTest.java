package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lagotto.introspection.internal.code.NodeLayout;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.oracle.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Every generated class in the language and in Truffle itself, as shipped. */
class SweepTest {
    private static final String VERSION = Build.property("lagotto.truffle.version");

    @TestFactory
    Stream<DynamicTest> truffle() throws IOException {
        return sweep("truffle-api");
    }

    @TestFactory
    Stream<DynamicTest> language() throws IOException {
        return sweep(Build.property("lagotto.language.artifact"));
    }

    private static Stream<DynamicTest> sweep(String artifact) throws IOException {
        Sweep sweep = Sweep.of(ClassPath.jar(artifact));
        return Stream.of(
                dynamicTest("none is refused", () -> assertThat(sweep.refused).isEmpty()),
                dynamicTest(
                        "none is overlooked",
                        () -> assertThat(missing(sweep.classesWithState(), sweep.layouts.keySet()))
                                .isEmpty()),
                dynamicTest(
                        "no caller of a specialization is overlooked",
                        () -> assertThat(missing(sweep.classesThatRunSpecializations(), sweep.recognised()))
                                .isEmpty()),
                dynamicTest(
                        "the agent instruments each, and the JVM verifies it",
                        () -> SweepUnderTheAgent.assertAllCounted(sweep.recognised())),
                dynamicTest("every annotated method is declared", () -> assertEveryMethodDeclared(sweep)),
                dynamicTest(
                        "each specialization has bits of its own, or is folded",
                        () -> sweep.layouts.forEach(SweepTest::assertAccountedFor)),
                dynamicTest(
                        "a blank instance of each reads as fresh",
                        () -> assertThat(SweepOfBlankNodes.faults(sweep.layouts.keySet()))
                                .isEmpty()),
                dynamicTest(
                        "the bits, caches and reports are as in the source, and the counts as documented",
                        () -> assertDocumented(artifact, sweep, bitsComparedWithComments(artifact, sweep))));
    }

    private static void assertEveryMethodDeclared(Sweep sweep) {
        Set<String> declared = sweep.declarations.stream()
                .flatMap(node -> node.specializations().stream())
                .map(method -> method.owner() + "." + method.method() + method.descriptor())
                .collect(Collectors.toSet());
        assertThat(missing(sweep.specializationMethods(), declared)).isEmpty();
    }

    private static List<String> missing(List<String> wanted, Set<String> found) {
        assertThat(wanted).isNotEmpty();
        return wanted.stream().filter(name -> !found.contains(name)).toList();
    }

    private static void assertAccountedFor(String name, NodeLayout layout) {
        for (SpecializationDeclaration specialization : layout.declaration().specializations()) {
            boolean runs =
                    layout.variants().stream().anyMatch(variant -> variant.specialization() == specialization.index());
            assertThat(runs)
                    .as("%s of %s", specialization.name(), name)
                    .isEqualTo(layout.code().foldedInto(specialization.index()) < 0);
        }
        assertThat(layout.variants().stream()
                        .flatMap(variant -> Stream.of(variant.active(), variant.rewritten()))
                        .filter(Objects::nonNull))
                .as(name)
                .doesNotHaveDuplicates()
                .allMatch(bit -> Integer.bitCount(bit.mask()) == 1);
    }

    private static String bitsComparedWithComments(String artifact, Sweep sweep) throws IOException {
        if (Boolean.parseBoolean(Build.property("lagotto.without.sources"))) {
            return "no sources | no sources";
        }
        try (FileSystem sources =
                FileSystems.newFileSystem(Path.of("target/sources/%s-%s-sources.jar".formatted(artifact, VERSION)))) {
            SweepStateInfo comments = new SweepStateInfo(sweep.layouts, sources.getPath("/"));
            assertThat(comments.differences).isEmpty();
            return String.format(Locale.ROOT, "%,d | %,d", comments.bitsCompared, comments.cachesAndReportsCompared);
        }
    }

    private static void assertDocumented(String artifact, Sweep sweep, String bitsCompared) {
        int specializations = sweep.declarations.stream()
                .mapToInt(node -> node.specializations().size())
                .sum();
        String row = String.format(
                Locale.ROOT,
                "| `%s` | %s | %,d | %,d | %,d | %s |",
                artifact,
                VERSION,
                sweep.layouts.size(),
                sweep.uncached.size(),
                specializations,
                bitsCompared);
        assertThat(Path.of(Build.property("lagotto.checkout"), "docs/compatibility.md"))
                .content(StandardCharsets.UTF_8)
                .withFailMessage("docs/compatibility.md lacks the row%n%s", row)
                .contains(row);
    }
}
