package dev.lagotto.benchmarks;

import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;

/** The HTML report beside JaCoCo's: one run under both agents, one jar, each tool's command line, a 512 MB heap. */
public final class ReportComparison implements Comparison {
    private static final Path LAGOTTO = Build.path("report/target/lagotto.jar");
    private static final Path JACOCO = Build.path("benchmarks/target/tools/jacoco-cli.jar");

    @Override
    public String name() {
        return "report";
    }

    @Override
    public List<Row> measure() throws Exception {
        Path scratch = Build.scratch();
        String data = scratch.resolve("lagotto").toString();
        String exec = scratch.resolve("jacoco.exec").toString();
        Jvm.of(Scripts.class)
                .jvmArgs(
                        "-javaagent:" + Build.JACOCO_AGENT + "=destfile=" + exec,
                        "-javaagent:" + Build.LAGOTTO_AGENT + "=out=" + data.replace(",", ",,"))
                .output();
        return List.of(compare("regex", "TRegex", data, exec), compare("js-language", "GraalJS", data, exec));
    }

    private static Row compare(String artifact, String title, String data, String exec) throws Exception {
        String jar = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> new File(entry).getName().startsWith(artifact + "-"))
                .findFirst()
                .orElseThrow();
        double[] medians = Trial.medians(
                3,
                report(LAGOTTO, "dev.lagotto.report.Main", data, "--classes", jar),
                report(JACOCO, "org.jacoco.cli.internal.Main", exec, "--classfiles", jar));
        return new Row(
                "HTML report, whole process",
                "all of " + title,
                Unit.NANOSECONDS,
                medians[0],
                "JaCoCo's HTML report",
                medians[1],
                0.5);
    }

    private static Trial report(Path tool, String main, String data, String option, String jar) {
        return () -> Jvm.of(
                        main,
                        "report",
                        data,
                        option,
                        jar,
                        "--html",
                        Build.scratch().toString())
                .withoutJars("")
                .classesFirst(tool)
                .jvmArgs("-Xmx512m")
                .sample();
    }

    /** The run that both tools report on. */
    public static final class Scripts {
        private Scripts() {}

        public static void main(String[] args) {
            try (Context context = Context.create("js")) {
                context.eval("js", "function fib(n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); } fib(20);");
                context.eval("js", """
                        const seen = new Map();
                        for (let i = 0; i < 2000; i++) {
                          const record = {['key' + i % 9]: [i, i / 3, 'a' + i, {}, [], null, 2n][i % 7]};
                          for (const key in record) seen.set(key + typeof record[key], String(record[key]));
                        }
                        JSON.parse(JSON.stringify([...seen].sort())).flat().join().replace(/(\\w)(\\d+)/g, '$2$1');""");
                context.eval("js", """
                        class Shape { area() { return 0; } }
                        const shapes = [1, 2, 3, 4, 5].map(n => new (class extends Shape { area() { return n * n; } })());
                        function* areas() { for (let i = 0; i < 5000; i++) yield shapes[i % 5].area(); }
                        Float64Array.from(areas()).reduce((sum, area) => sum + Math.sqrt(area), new Date(0).getTime());""");
            }
        }
    }
}
