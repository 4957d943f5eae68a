package dev.lagotto.introspection.internal.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** Class files as the resources of a class loader. */
final class LoaderClassFiles implements ClassFiles {
    private final WeakReference<ClassLoader> loader;

    LoaderClassFiles(ClassLoader loader) {
        this.loader = new WeakReference<>(loader);
    }

    @Override
    public byte @Nullable [] read(String internalName) {
        ClassLoader live = loader.get();
        try (InputStream in = live == null ? null : open(live, internalName + ".class")) {
            return in == null ? null : in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException("cannot read the class file of " + internalName, e);
        }
    }

    /** A loader would search every module of the JDK first. Where only the class path can hold a node, skip that. */
    private static @Nullable InputStream open(ClassLoader loader, String file) throws IOException {
        boolean classPathAlone = loader.equals(ClassLoader.getSystemClassLoader())
                && ClassLoader.getPlatformClassLoader().equals(loader.getParent())
                && System.getProperty("jdk.module.path") == null;
        InputStream own = classPathAlone ? loader.getUnnamedModule().getResourceAsStream(file) : null;
        return own != null ? own : loader.getResourceAsStream(file);
    }
}
