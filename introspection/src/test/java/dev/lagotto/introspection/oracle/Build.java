package dev.lagotto.introspection.oracle;

import java.nio.file.Path;
import java.util.Objects;

/** What the Maven build tells the tests. */
public final class Build {
    private Build() {}

    public static Path fixtureSources() {
        return Path.of(property("lagotto.fixtures.sources"));
    }

    /** Where the DSL processor wrote the generated sources of the fixtures. */
    public static Path generatedFixtureSources() {
        return Path.of(property("lagotto.fixtures.generated"));
    }

    /** The 23.1 processor treats a boxing overload as an ordinary specialization. */
    public static boolean foldsBoxingOverloads() {
        return !property("lagotto.processor.version").startsWith("23.");
    }

    public static String property(String name) {
        return Objects.requireNonNull(
                System.getProperty(name), () -> "Run this test through Maven, which sets " + name);
    }
}
