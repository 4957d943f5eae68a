package dev.lagotto.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Fixtures;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts JVMs. Their class path holds no Lagotto but the agent's, unless a test adds it. */
final class Programs {
    record Result(int exit, String output) {}

    private Programs() {}

    static String agent(String options) {
        return "-javaagent:" + System.getProperty("agentJar") + "=" + options;
    }

    static Path home(Class<?> type) {
        try {
            return Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI());
        } catch (URISyntaxException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The entries of this JVM's class path that hold one of the words. */
    static String jars(String... words) {
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> Stream.of(words).anyMatch(entry::contains))
                .collect(Collectors.joining(File.pathSeparator));
    }

    static String path(Object... entries) {
        return Stream.of(entries).map(Object::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Truffle, the fixtures and the programs. */
    static String classPath() {
        return path(jars("graalvm"), home(Fixtures.class), home(Programs.class));
    }

    static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.add("-Dpolyglot.engine.WarnInterpreterOnly=false");
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).redirectErrorStream(true);
    }

    static Result run(String... arguments) throws IOException, InterruptedException {
        Process process = java(arguments).start();
        try (InputStream output = process.getInputStream()) {
            String text = new String(output.readAllBytes(), StandardCharsets.UTF_8);
            return new Result(process.waitFor(), text);
        } finally {
            process.destroyForcibly();
        }
    }

    /** The output of a run that must succeed. */
    static String output(String... arguments) throws IOException, InterruptedException {
        Result result = run(arguments);
        assertThat(result.exit()).as(result.output()).isZero();
        return result.output();
    }
}
