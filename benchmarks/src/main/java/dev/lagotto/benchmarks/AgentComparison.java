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

/** The wall time that each agent, with its default options, adds to a whole process that runs stock GraalJS. */
public final class AgentComparison implements Comparison {
    @Override
    public String name() {
        return "recorder-agent";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row("short", 5, 0.25), row("long", 3, 0.25));
    }

    private static Row row(String script, int rounds, double goal) throws Exception {
        String jacoco = "-javaagent:" + Build.JACOCO_AGENT + "=append=false,destfile="
                + Build.scratch().resolve("jacoco.exec");
        double[] m = Trial.medians(
                rounds,
                jvm(script),
                jvm(script).jvmArgs(ExecutionComparison.agent()),
                jvm(script).jvmArgs(jacoco));
        String work = "Time that the agent adds to GraalJS";
        return new Row(work, script + " script", Unit.NANOSECONDS, m[1] - m[0], "JaCoCo's agent", m[2] - m[0], goal);
    }

    private static Jvm jvm(String script) {
        return Jvm.of(
                        Program.class,
                        Build.path("benchmarks/scripts/" + script + ".js").toString())
                .withoutJars("lagotto-", "junit-", "jmh-", "assertj-", "byte-buddy", "asm-", "picocli", "jte");
    }

    /** Runs one script. */
    public static final class Program {
        private Program() {}

        public static void main(String[] args) throws IOException {
            try (Context context = Context.create("js")) {
                System.out.println(
                        context.eval(Source.newBuilder("js", new File(args[0])).build()));
            }
        }
    }
}
