package dev.lagotto.compatibility;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.JarFile;

/** The published modules, each with the modules that it uses directly. */
enum Published {
    INTROSPECTION("introspection", "introspection"),
    RECORDER("recorder", "recorder", INTROSPECTION),
    VERIFIER("verifier", "verifier", INTROSPECTION),
    ASSERTIONS("assertions", "assertions", RECORDER, VERIFIER),
    JUNIT("junit-extension", "junit", ASSERTIONS),
    COMPILATION("compilation", "compilation", VERIFIER),
    INSTRUCTIONS("instructions", "instructions", RECORDER),
    REPORT("report", "report", RECORDER);

    static final Path CHECKOUT = Path.of(System.getProperty("lagotto.checkout")).normalize();
    static final String VERSION = System.getProperty("lagotto.version");
    static final String ASM = "dev.lagotto.introspection.internal.asm";

    private static final Map<Published, JavaClasses> CLASSES = new ConcurrentHashMap<>();

    private final String folder;
    private final String name;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Published> uses;

    Published(String folder, String name, Published... uses) {
        this.folder = folder;
        this.name = name;
        this.uses = List.of(uses);
    }

    Path folder() {
        return CHECKOUT.resolve(folder);
    }

    Path jar() {
        return folder().resolve("target/lagotto-" + name + "-" + VERSION + ".jar");
    }

    String moduleName() {
        return "dev.lagotto." + name.replace("-plugin", "");
    }

    boolean mayUse(Published other) {
        return this == other || uses.stream().anyMatch(used -> used.mayUse(other));
    }

    /** The classes in its jar, ASM aside. */
    JavaClasses classes() {
        return CLASSES.computeIfAbsent(this, module -> {
            ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
            try (JarFile jar = new JarFile(jar().toFile())) {
                return new ClassFileImporter()
                        .withImportOption(location -> !location.contains(ASM.replace('.', '/')))
                        .importJar(jar);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }
}
