package dev.lagotto.benchmarks;

import com.oracle.truffle.api.CallTarget;
import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.dsl.SpecializationStatistics;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.StatisticsBuild;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.SumNode;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.graalvm.polyglot.Value;

/** What recording costs in code that the optimizing runtime has compiled. It needs {@code JDK25_HOME}. */
public final class CompiledComparison implements Comparison {
    @Override
    public String name() {
        return "recorder-compiled";
    }

    @Override
    public List<Row> measure() throws Exception {
        if (Build.JDK_25 == null) {
            System.err.print("skipped, as JDK25_HOME is not set; ");
            return List.of();
        }
        double[] node = Trial.medians(
                3,
                optimizing(Loop.class).printedNumber(),
                optimizing(Loop.class).jvmArgs(ExecutionComparison.agent()).printedNumber(),
                optimizing(Loop.class).classesFirst(StatisticsBuild.classes()).printedNumber());
        double[] script = Trial.medians(
                1,
                optimizing(Script.class).jvmArgs(ExecutionComparison.agent()).printedNumber(),
                optimizing(Script.class).printedNumber());
        return List.of(
                new Row(
                        "Time added per compiled execution",
                        "1 node, 1 type, 1 thread",
                        Unit.NANOSECONDS,
                        node[1] - node[0],
                        "Truffle's statistics",
                        node[2] - node[0],
                        Row.NO_GOAL),
                new Row(
                        "Compiled GraalJS under the agent",
                        "one round of the long script",
                        Unit.NANOSECONDS,
                        script[0],
                        "No agent",
                        script[1],
                        2));
    }

    private static Jvm optimizing(Class<?> main) throws IOException {
        return Jvm.of(main).onTheOptimizingRuntime();
    }

    /** The fastest of all runs in that time, which is after compilation. */
    private static long best(int seconds, Runnable work) {
        long best = Long.MAX_VALUE;
        for (long end = System.nanoTime() + seconds * 1_000_000_000L; System.nanoTime() < end; ) {
            long start = System.nanoTime();
            work.run();
            best = Math.min(best, System.nanoTime() - start);
        }
        return best;
    }

    /** Prints the nanoseconds of one execution in a compiled loop. */
    public static final class Loop extends RootNode {
        private static final int CALLS = 10_000;

        @Child
        private SumNode sum = SumNode.create();

        private final Object[] values = new Object[CALLS];

        @SuppressWarnings("UnusedVariable") // The compiler must not drop the executions.
        private int total;

        private Loop() {
            super(null);
            Arrays.setAll(values, i -> i);
        }

        public static void main(String[] args) {
            SpecializationStatistics.create().enter();
            CallTarget loop = new Loop().getCallTarget();
            for (int seconds = 0; seconds < 60 && !loop.call().equals(true); seconds++) {
                best(1, loop::call);
            }
            long nanos = best(2, loop::call);
            if (!loop.call().equals(true)) {
                throw new IllegalStateException("The loop was not compiled");
            }
            System.out.println((double) nanos / CALLS);
        }

        @Override
        public Object execute(VirtualFrame frame) {
            for (Object value : values) {
                total += sum.execute(value, value);
            }
            return CompilerDirectives.inCompiledCode() && !CompilerDirectives.hasNextTier();
        }
    }

    /** Prints the nanoseconds of one round of the long script. */
    public static final class Script {
        private Script() {}

        public static void main(String[] args) throws IOException {
            try (Context context = Context.create("js")) {
                context.eval(Source.newBuilder("js", new File("benchmarks/scripts/long.js"))
                        .build());
                Value round = context.getBindings("js").getMember("round");
                System.out.println(best(60, round::executeVoid));
            }
        }
    }
}
