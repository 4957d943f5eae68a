package dev.lagotto.recorder;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.WitnessNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Loads its own copy of the fixtures, and takes Truffle and Lagotto from its parent. */
class FixtureLoader extends URLClassLoader {
    FixtureLoader(Path classes) throws IOException {
        super(new URL[] {classes.toUri().toURL()}, FixtureLoader.class.getClassLoader());
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.lagotto.fixtures.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    /** The execute method of a new node of this loader's copy of a class. */
    Consumer<Object> create(Class<? extends WitnessNode> type) {
        try {
            Object node = loadClass(Fixtures.class.getName())
                    .getMethod("create", Class.class)
                    .invoke(null, loadClass(type.getName()));
            var execute = loadClass(WitnessNode.class.getName()).getMethod("execute", Object.class);
            return value -> {
                try {
                    execute.invoke(node, value);
                } catch (ReflectiveOperationException e) {
                    if (!(e.getCause() instanceof UnsupportedSpecializationException)) {
                        throw new IllegalStateException(e);
                    }
                }
            };
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
