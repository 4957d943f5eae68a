package dev.lagotto.introspection.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs javac with the real DSL processor. */
public final class Javac {
    private Javac() {}

    /** Compiles every source under {@code directory}. Classes and generated sources land beside them. */
    public static void compile(Path directory, String... options) throws IOException {
        String classPath = System.getProperty("java.class.path");
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.addAll(List.of("--release", "17", "-implicit:none", "-nowarn", "-d", directory.toString()));
        arguments.addAll(List.of("-classpath", classPath, "-processorpath", classPath));
        sourcesIn(directory).forEach(source -> arguments.add(source.toString()));
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler().run(null, output, output, arguments.toArray(String[]::new));
        assertThat(status).as("javac: %s", output).isZero();
    }

    public static List<Path> sourcesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(file -> file.toString().endsWith(".java"))
                    .sorted()
                    .toList();
        }
    }
}
