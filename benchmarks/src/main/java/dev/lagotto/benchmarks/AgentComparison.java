package dev.lagotto.benchmarks;

import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;

/** The wall time that each agent, with its default options, adds to a whole process that runs a stock language. */
public final class AgentComparison implements Comparison {
    @Override
    public String name() {
        return "recorder-agent";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row("short.js", 9), row("long.js", 3), row("short.py", 5));
    }

    private static Row row(String script, int rounds) throws Exception {
        String jacoco = "-javaagent:" + Build.JACOCO_AGENT + "=append=false,destfile="
                + Build.scratch().resolve("jacoco.exec");
        double[] m = Trial.medians(
                rounds,
                jvm(script),
                jvm(script).jvmArgs(ExecutionComparison.agent()),
                jvm(script).jvmArgs(jacoco));
        return new Row(
                "Time that the agent adds to " + (isPython(script) ? "GraalPy" : "GraalJS"),
                script.substring(0, script.indexOf('.')) + " script",
                Unit.NANOSECONDS,
                m[1] - m[0],
                "JaCoCo's agent",
                m[2] - m[0],
                0.25);
    }

    private static Jvm jvm(String script) throws IOException {
        String file = Build.path("benchmarks/scripts/" + script).toString();
        Jvm jvm = Jvm.of(Program.class, isPython(script) ? "python" : "js", file)
                .withoutJars("lagotto-", "junit-", "jmh-", "assertj-", "byte-buddy", "asm-", "picocli", "jte");
        return isPython(script) ? jvm.onGraalPy() : jvm;
    }

    private static boolean isPython(String script) {
        return script.endsWith(".py");
    }

    /** Runs one script, given its language and its file. */
    public static final class Program {
        private Program() {}

        public static void main(String[] args) throws IOException {
            try (Context context = Context.create(args[0])) {
                System.out.println(context.eval(
                        Source.newBuilder(args[0], new File(args[1])).build()));
            }
        }
    }
}
