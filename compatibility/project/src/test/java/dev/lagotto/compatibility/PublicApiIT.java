package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nothing turns public by accident. */
class PublicApiIT {
    @Test
    void thePublicTypesAreTheListedOnes() throws IOException {
        List<String> found = exportedTypes()
                .filter(type -> !isInternal(type))
                .map(JavaClass::getName)
                .sorted()
                .toList();
        Files.write(Path.of("target/public-types.txt"), found);
        assertThat(found)
                .as(
                        "If the change is meant, copy compatibility/project/target/public-types.txt over the list beside its pom.xml")
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("public-types.txt")));
    }

    @Test
    void noAsmTypeIsInASignatureThatAnotherModuleCanSee() {
        assertThat(signaturesThatName(
                        exportedTypes(),
                        type -> type.getName().startsWith(Published.ASM)
                                || type.getName().startsWith("org.objectweb.")))
                .isEmpty();
    }

    @Test
    void noInternalTypeIsInASignatureForUsers() {
        assertThat(signaturesThatName(exportedTypes().filter(type -> !isInternal(type)), PublicApiIT::isInternal))
                .isEmpty();
    }

    private static List<String> signaturesThatName(Stream<JavaClass> types, Predicate<JavaClass> unwanted) {
        List<JavaMember> members = types.flatMap(type -> type.getMembers().stream())
                .filter(member -> isVisible(member.getModifiers()))
                .toList();
        assertThat(members).isNotEmpty();
        return members.stream()
                .filter(member -> member.getAllInvolvedRawTypes().stream().anyMatch(unwanted))
                .map(JavaMember::getFullName)
                .toList();
    }

    private static Stream<JavaClass> exportedTypes() {
        return Stream.of(Published.values())
                .flatMap(module -> module.classes().stream())
                .filter(PublicApiIT::isExported);
    }

    private static boolean isExported(JavaClass type) {
        return isVisible(type.getModifiers())
                && type.getEnclosingClass().map(PublicApiIT::isExported).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return !modifiers.contains(JavaModifier.SYNTHETIC)
                && (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED));
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().matches("dev\\.lagotto\\..*\\binternal\\b.*");
    }
}
