package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleFinder;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** What is inside the jars that users get. */
class JarsIT {
    private static final int JAVA_17 = 61;
    private static final Path AGENT = Published.RECORDER.folder().resolve("target/lagotto-recorder.jar");
    private static final Path COMMAND_LINE = Published.REPORT.folder().resolve("target/lagotto.jar");

    static Stream<Path> allJars() {
        return Stream.concat(Stream.of(Published.values()).map(Published::jar), Stream.of(AGENT, COMMAND_LINE));
    }

    @ParameterizedTest
    @EnumSource
    void aLibraryHasItsModuleNameAndVersion(Published module) throws IOException {
        assertThat(ModuleFinder.of(module.jar()).findAll())
                .extracting(found -> found.descriptor().name())
                .containsExactly(module.moduleName());
        assertThat(manifestValue(module.jar(), "Implementation-Version")).isEqualTo(Published.VERSION);
    }

    @ParameterizedTest
    @EnumSource
    void aLibraryHoldsItsMainClassesAndNoOthers(Published module) throws IOException {
        Path compiled = module.folder().resolve("target/classes");
        assertThat(classesIn(module.jar()).keySet())
                .isNotEmpty()
                .filteredOn(name -> !Files.exists(compiled.resolve(name)))
                .allMatch(
                        name -> module == Published.INTROSPECTION && name.startsWith(Published.ASM.replace('.', '/')));
    }

    @ParameterizedTest
    @MethodSource("allJars")
    void everyClassRunsOnJava17AndNamesOnlyTheRelocatedAsm(Path jar) throws IOException {
        assertThat(classesIn(jar)).isNotEmpty().allSatisfy((name, bytes) -> {
            assertThat((int) ByteBuffer.wrap(bytes).getShort(6))
                    .as("version of %s", name)
                    .isLessThanOrEqualTo(JAVA_17);
            assertThat(new String(bytes, StandardCharsets.ISO_8859_1).contains("org/objectweb/asm"))
                    .as("%s names plain ASM", name)
                    .isFalse();
            assertThat(name).doesNotContain("/fixtures/").doesNotStartWith("com/oracle/");
            assertThat(Published.values())
                    .as("tests that hold %s", name)
                    .noneMatch(module -> Files.exists(module.folder()
                                    .resolve("target/test-classes")
                                    .resolve(name))
                            && !name.endsWith("package-info.class"));
        });
    }

    /** Whichever copy the class path finds first must be the same class. */
    @Test
    void theAgentHoldsTheVeryClassesOfTheLibraries() throws IOException {
        Map<String, byte[]> agent = classesIn(AGENT);
        for (Published module : List.of(Published.INTROSPECTION, Published.RECORDER)) {
            assertThat(classesIn(module.jar()))
                    .allSatisfy((name, bytes) -> assertThat(Arrays.equals(agent.get(name), bytes))
                            .as("same %s", name)
                            .isTrue());
        }
        assertThat(agent.keySet())
                .filteredOn(name -> name.endsWith("/ClassReader.class"))
                .containsExactly(Published.ASM.replace('.', '/') + "/ClassReader.class");
    }

    @Test
    void onlyThoseWhoRecordBringTheLibraryThatAttaches() throws IOException {
        assertThat(classesIn(COMMAND_LINE).keySet()).noneMatch(name -> name.startsWith("net/bytebuddy/"));
        try (JarFile plugin = new JarFile(Published.CHECKOUT
                .resolve("maven-plugin/target/lagotto-maven-plugin-" + Published.VERSION + ".jar")
                .toFile())) {
            assertThat(plugin.getInputStream(plugin.getEntry("META-INF/maven/plugin.xml")))
                    .asString(StandardCharsets.UTF_8)
                    .contains("<artifactId>lagotto-recorder<")
                    .doesNotContain("byte-buddy");
        }
    }

    @Test
    void theAgentAndTheCommandLineNameTheirEntryPoints() throws IOException {
        assertThat(classesIn(AGENT))
                .containsKey(manifestValue(AGENT, "Premain-Class").replace('.', '/') + ".class");
        assertThat(manifestValue(AGENT, "Can-Retransform-Classes")).isEqualTo("true");
        assertThat(classesIn(COMMAND_LINE))
                .containsKey(manifestValue(COMMAND_LINE, "Main-Class").replace('.', '/') + ".class");
    }

    private static String manifestValue(Path path, String key) throws IOException {
        try (JarFile jar = new JarFile(path.toFile())) {
            return jar.getManifest().getMainAttributes().getValue(key);
        }
    }

    private static Map<String, byte[]> classesIn(Path path) throws IOException {
        Map<String, byte[]> classes = new TreeMap<>();
        try (JarFile jar = new JarFile(path.toFile())) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    classes.put(entry.getName(), jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        return classes;
    }
}
