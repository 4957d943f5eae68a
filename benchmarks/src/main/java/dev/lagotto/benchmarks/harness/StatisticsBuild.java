package dev.lagotto.benchmarks.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The package {@code nodes}, compiled with the flag that Truffle's own specialization statistics need. */
public final class StatisticsBuild {
    private static final Path SOURCES = Build.path("benchmarks/src/main/java/dev/lagotto/benchmarks/nodes");

    private static @Nullable Path classes;

    private StatisticsBuild() {}

    /** The directory of the classes, for {@code classesFirst}. The first call compiles them. */
    public static synchronized Path classes() throws IOException {
        if (classes == null) {
            classes = compile(Build.scratch());
        }
        return classes;
    }

    private static Path compile(Path output) throws IOException {
        List<String> args = new ArrayList<>(List.of(
                "-Atruffle.dsl.GenerateSpecializationStatistics=true",
                "-g",
                "--processor-path=" + Build.DSL_PROCESSOR,
                "-d",
                output.toString()));
        try (Stream<Path> sources = Files.list(SOURCES)) {
            sources.map(Path::toString).forEach(args::add);
        }
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, args.toArray(String[]::new)) != 0) {
            throw new IOException("Could not compile " + SOURCES + " with Truffle's statistics flag");
        }
        return output;
    }
}
