package dev.lagotto.introspection.oracle;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Key;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/**
 * Defines the fixtures anew, so Lagotto has never seen their classes. {@link Key} stays shared, so that one input can
 * drive nodes of two loaders.
 */
public final class FixtureLoader extends ClassLoader {
    private final ClassLoader files;
    private final UnaryOperator<byte[]> beforeDefining;

    /** Classes pass through {@code beforeDefining} as through a Java agent; their resources stay as they are. */
    public FixtureLoader(ClassLoader files, UnaryOperator<byte[]> beforeDefining) {
        super(FixtureLoader.class.getClassLoader());
        this.files = files;
        this.beforeDefining = beforeDefining;
    }

    public static FixtureLoader ofBuiltFixtures() {
        return new FixtureLoader(Key.class.getClassLoader(), UnaryOperator.identity());
    }

    public static FixtureLoader of(Path classes) throws IOException {
        return new FixtureLoader(
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, null), UnaryOperator.identity());
    }

    /** A fresh, adopted node of this loader's copy of {@code fixture}. */
    public Node create(Class<?> fixture) throws ClassNotFoundException {
        return Fixtures.create(loadClass(fixture.getName()).asSubclass(Node.class));
    }

    @Override
    public URL getResource(String name) {
        return name.startsWith("dev/lagotto/fixtures/") ? files.getResource(name) : super.getResource(name);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.lagotto.fixtures.") || name.equals(Key.class.getName())) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            byte[] bytes = beforeDefining.apply(file.readAllBytes());
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
