package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Nothing turns public by accident. */
class PublicApiIT {
    @Test
    void thePublicSignaturesAreTheListedOnes() throws IOException {
        List<String> found = exportedTypes()
                .filter(type -> !isInternal(type))
                .sorted(Comparator.comparing(JavaClass::getName))
                .flatMap(PublicApiIT::signatures)
                .toList();
        Files.write(Path.of("target/public-api.txt"), found);
        assertThat(Path.of("target/public-api.txt"))
                .as(
                        "If the change is meant, copy compatibility/project/target/public-api.txt over the list beside its pom.xml")
                .hasSameTextualContentAs(Path.of("public-api.txt"));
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

    /** The type with its supertypes, and then each member, as a compiler sees them. */
    private static Stream<String> signatures(JavaClass type) {
        Stream<JavaType> supertypes = Stream.concat(
                type.getSuperclass().stream(),
                type.getInterfaces().stream().sorted(Comparator.comparing(JavaType::getName)));
        String head = modifiers(type.getModifiers())
                + type.getName()
                + withoutPackages(names(type.getTypeParameters().stream(), "<", ">")
                        + names(supertypes.filter(any -> !any.getName().equals("java.lang.Object")), " : ", ""));
        return Stream.concat(
                Stream.of(head),
                type.getMembers().stream()
                        .filter(member -> isVisible(member.getModifiers()))
                        .sorted(Comparator.comparing(JavaMember::getFullName))
                        .map(member -> "    " + modifiers(member.getModifiers()) + withoutPackages(signature(member))));
    }

    private static String signature(JavaMember member) {
        if (!(member instanceof JavaCodeUnit code)) {
            return ((JavaField) member).getType().getName() + " " + member.getName();
        }
        return code.getReturnType().getName() + " " + code.getName() + "("
                + names(code.getParameterTypes().stream(), "", "") + ")"
                + names(code.getExceptionTypes().stream(), " throws ", "");
    }

    private static String modifiers(Set<JavaModifier> modifiers) {
        return Stream.of(JavaModifier.PROTECTED, JavaModifier.ABSTRACT, JavaModifier.STATIC, JavaModifier.FINAL)
                .filter(modifiers::contains)
                .map(modifier -> modifier.name().toLowerCase(Locale.ROOT) + " ")
                .collect(Collectors.joining());
    }

    private static String names(Stream<? extends JavaType> types, String before, String after) {
        String names = types.map(JavaType::getName).collect(Collectors.joining(", "));
        return names.isEmpty() ? "" : before + names + after;
    }

    private static String withoutPackages(String signature) {
        return signature.replaceAll("\\[L([^;]+);", "$1[]").replaceAll("\\b([a-z]+\\.)+(?=[A-Z])", "");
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
