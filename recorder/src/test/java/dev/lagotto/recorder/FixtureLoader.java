package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.WitnessNode;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Loads its own copy of the fixtures, and takes Truffle and Lagotto from its parent. */
class FixtureLoader extends URLClassLoader {
    interface Executable {
        /** Null if the node does not support the value. */
        Object execute(Object value);
    }

    FixtureLoader(Path classes) throws IOException {
        super(new URL[] {classes.toUri().toURL()}, FixtureLoader.class.getClassLoader());
    }

    /** Builds the fixtures into a folder, with one option of the DSL processor turned on. */
    static FixtureLoader compiled(Path classes, String option) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-Atruffle.dsl." + option + "=true",
                "-g",
                "-nowarn",
                "-d",
                classes.toString(),
                "-cp",
                Programs.jars("graalvm", "jspecify"),
                "--processor-path",
                Programs.jars("truffle-dsl-processor")));
        try (Stream<Path> sources = Files.list(Path.of("../fixtures/src/main/java/dev/lagotto/fixtures"))) {
            sources.map(Path::toString).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new FixtureLoader(classes);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith("dev.lagotto.fixtures.")) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : findClass(name);
    }

    @Override
    public URL getResource(String name) {
        return name.startsWith("dev/lagotto/fixtures/") ? findResource(name) : super.getResource(name);
    }

    /** A new node of this loader's copy of a class. */
    Executable create(Class<? extends WitnessNode> type) {
        try {
            Object node = loadClass(Fixtures.class.getName())
                    .getMethod("create", Class.class)
                    .invoke(null, loadClass(type.getName()));
            var execute = loadClass(WitnessNode.class.getName()).getMethod("execute", Object.class);
            return value -> {
                try {
                    return execute.invoke(node, value);
                } catch (ReflectiveOperationException e) {
                    if (!(e.getCause() instanceof UnsupportedSpecializationException)) {
                        throw new IllegalStateException(e);
                    }
                    return null;
                }
            };
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
