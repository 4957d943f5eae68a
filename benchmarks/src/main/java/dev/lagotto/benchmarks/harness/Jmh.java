package dev.lagotto.benchmarks.harness;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** A JMH benchmark method. A sample is one fork of about two seconds: its median iteration, in ns per operation. */
public final class Jmh implements Trial {
    private static final String CLASS_PATH = "java.class.path";

    private final ChainedOptionsBuilder options = new OptionsBuilder()
            .mode(Mode.AverageTime)
            .timeUnit(TimeUnit.NANOSECONDS)
            .forks(1)
            .warmupIterations(4)
            .measurementIterations(5)
            .shouldFailOnError(true)
            .verbosity(VerboseMode.SILENT);
    private final List<String> jvmArgs = new ArrayList<>(Jvm.COMMON_ARGS);
    private String classPath = System.getProperty(CLASS_PATH);

    private Jmh() {}

    /** The {@code @Benchmark} method of that name. */
    public static Jmh of(Class<?> benchmark, String method) {
        Jmh jmh = new Jmh();
        jmh.options.include("^" + Pattern.quote(benchmark.getCanonicalName() + "." + method) + "$");
        return jmh.iterationMillis(150);
    }

    /** Sets a {@code @Param} field. Each field needs exactly one value. */
    public Jmh param(String name, Object value) {
        options.param(name, value.toString());
        return this;
    }

    public Jmh threads(int count) {
        options.threads(count);
        return this;
    }

    /** For work that takes longer to warm up. A fork runs nine iterations. */
    public Jmh iterationMillis(int millis) {
        options.warmupTime(TimeValue.milliseconds(millis)).measurementTime(TimeValue.milliseconds(millis));
        return this;
    }

    public Jmh jvmArgs(String... args) {
        jvmArgs.addAll(List.of(args));
        return this;
    }

    /** Lets these classes win over the usual ones, as for {@link StatisticsBuild#classes()}. */
    public Jmh classesFirst(Path classes) {
        classPath = classes + File.pathSeparator + classPath;
        return this;
    }

    @Override
    public double sample() throws RunnerException {
        // JMH has no option for the class path of a fork: it reads this property.
        String own = System.setProperty(CLASS_PATH, classPath);
        try {
            return new Runner(options.jvmArgs(jvmArgs.toArray(String[]::new)).build())
                    .runSingle()
                    .getPrimaryResult()
                    .getStatistics()
                    .getPercentile(50);
        } finally {
            System.setProperty(CLASS_PATH, own);
        }
    }
}
