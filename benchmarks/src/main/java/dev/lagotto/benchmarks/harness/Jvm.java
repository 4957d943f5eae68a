package dev.lagotto.benchmarks.harness;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A whole Java process. A sample is its wall time, in nanoseconds. */
public final class Jvm implements Trial {
    static final List<String> COMMON_ARGS = List.of("-Dpolyglot.engine.WarnInterpreterOnly=false");

    private final List<String> jvmArgs = new ArrayList<>(COMMON_ARGS);
    private final List<String> classPath =
            new ArrayList<>(List.of(System.getProperty("java.class.path").split(File.pathSeparator)));
    private final List<String> program = new ArrayList<>();

    private String home = System.getProperty("java.home");

    private Jvm() {}

    /** Runs that main class on the class path of the benchmarks. */
    public static Jvm of(Class<?> mainClass, String... args) {
        return of(mainClass.getName(), args);
    }

    public static Jvm of(String mainClass, String... args) {
        Jvm jvm = new Jvm();
        jvm.program.add(mainClass);
        jvm.program.addAll(List.of(args));
        return jvm;
    }

    public Jvm jvmArgs(String... args) {
        jvmArgs.addAll(List.of(args));
        return this;
    }

    /** Lets these classes win over the usual ones, as for {@link StatisticsBuild#classes()}. */
    public Jvm classesFirst(Path classes) {
        classPath.add(0, classes.toString());
        return this;
    }

    /** Drops the jars whose names start so, since each jar that a user would not have adds to the start-up time. */
    public Jvm withoutJars(String... prefixes) {
        classPath.removeIf(entry -> Arrays.stream(prefixes).anyMatch(new File(entry).getName()::startsWith));
        return this;
    }

    /** Runs on JDK 25, with the Truffle that can compile there in place of the usual one. */
    public Jvm onTheOptimizingRuntime() throws IOException {
        home = Objects.requireNonNull(Build.JDK_25);
        classPath.removeIf(entry -> entry.contains(File.separator + "graalvm" + File.separator));
        StringJoiner compiler = new StringJoiner(File.pathSeparator);
        try (Stream<Path> jars = Files.list(Build.OPTIMIZING_JARS)) {
            for (Path jar : jars.toList()) {
                classPath.add(jar.toString());
                if (jar.getFileName().toString().matches("(compiler|truffle-compiler|collections|word)-\\d.*")) {
                    compiler.add(jar.toString());
                }
            }
        }
        return jvmArgs("-XX:+UnlockExperimentalVMOptions", "-XX:+EnableJVMCI", "--upgrade-module-path=" + compiler);
    }

    /** Runs with GraalPy and its own Truffle in place of GraalJS and the usual one. */
    public Jvm onGraalPy() throws IOException {
        try (Stream<Path> files = Files.list(Build.path("benchmarks/target/graalpy"))) {
            List<Path> jars = files.toList();
            withoutJars("js-");
            jars.forEach(jar -> withoutJars(jar.getFileName().toString().replaceFirst("\\d+\\..*", "")));
            jars.forEach(this::classesFirst);
        }
        return this;
    }

    /** Runs the process, and returns what it wrote to both streams. A failed process ends the benchmarks. */
    public String output() throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(home, "bin", "java").toString());
        command.addAll(jvmArgs);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
        command.addAll(program);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(program + " exited with " + process.exitValue() + ":\n" + output);
        }
        return output;
    }

    /** A trial whose sample is the number that the process prints as its last line. */
    public Trial printedNumber() {
        return () -> {
            String output = output().strip();
            return Double.parseDouble(output.substring(output.lastIndexOf('\n') + 1));
        };
    }

    @Override
    public double sample() throws IOException, InterruptedException {
        long start = System.nanoTime();
        output();
        return (double) (System.nanoTime() - start);
    }
}
