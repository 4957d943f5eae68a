package dev.lagotto.compatibility;

import dev.lagotto.introspection.oracle.Build;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** How a JVM ended. The output is standard error if there is no other. */
record Fork(int status, String output) {
    /** Standard error is left in the file {@code err} of the directory. */
    static Fork java(Path directory, String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dpolyglot.engine.WarnInterpreterOnly=false"));
        command.addAll(List.of(arguments));
        Path err = directory.resolve("err");
        Process process =
                new ProcessBuilder(command).redirectError(err.toFile()).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        return new Fork(process.waitFor(), output.isEmpty() ? Files.readString(err) : output);
    }

    /** Runs a main class on the class path of the tests, in a new folder below {@code target}. */
    static Fork underTheAgent(Class<?> main, String input) throws IOException, InterruptedException {
        Path directory = Files.createTempDirectory(Path.of("target"), "agent");
        return java(
                directory,
                "-javaagent:" + Build.property("lagotto.agent.jar") + "=out=" + directory,
                "-cp",
                ClassPath.join(ClassPath.entries()),
                main.getName(),
                Files.writeString(directory.resolve("input"), input).toString());
    }
}
