package dev.lagotto.introspection.internal.reflect;

import com.oracle.truffle.api.Truffle;
import dev.lagotto.introspection.MisuseException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;

/** The Truffle that the user runs on. */
public final class TruffleVersion {
    /** The class that came with the generated code that Lagotto reads, in Truffle 23.0. */
    private static final String FIRST_KNOWN = "com.oracle.truffle.api.dsl.DSLSupport$SpecializationDataNode";

    private TruffleVersion() {}

    /** Refuses a Truffle that lacks classes which Lagotto's own refer to. */
    public static void requireSupported() {
        try {
            Class.forName(FIRST_KNOWN, false, Truffle.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new MisuseException(
                    "Lagotto does not recognise the generated code of Truffle " + name()
                            + "; build and run on Truffle 23.1 or later",
                    e);
        }
    }

    public static String name() {
        try (InputStream in = Truffle.class.getResourceAsStream("/META-INF/graalvm/org.graalvm.truffle/version")) {
            return in == null ? inJar() : new String(in.readAllBytes(), StandardCharsets.UTF_8).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Before 23.1, only the name of the jar tells the version. */
    private static String inJar() {
        CodeSource source = Truffle.class.getProtectionDomain().getCodeSource();
        return source == null
                ? "of unknown version"
                : "in " + source.getLocation().getPath().replaceFirst(".*/", "");
    }
}
