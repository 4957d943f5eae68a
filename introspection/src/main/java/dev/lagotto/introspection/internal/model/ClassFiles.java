package dev.lagotto.introspection.internal.model;

import org.jspecify.annotations.Nullable;

/** A source of class files. */
public interface ClassFiles {
    /** The bytes of a class such as {@code a/b/AddNode}, or null if there is none. */
    byte @Nullable [] read(String internalName);

    /** The class files that a loader sees, where null is the bootstrap loader. The result holds the loader weakly. */
    static ClassFiles of(@Nullable ClassLoader loader) {
        return new LoaderClassFiles(loader == null ? ClassLoader.getPlatformClassLoader() : loader);
    }
}
