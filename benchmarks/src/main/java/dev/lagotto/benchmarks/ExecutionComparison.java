package dev.lagotto.benchmarks;

import com.oracle.truffle.api.dsl.SpecializationStatistics;
import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jmh;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.StatisticsBuild;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.SumNode;
import dev.lagotto.recorder.Recording;
import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** The time that counting adds to one execution of a warm node, per instance and argument type. */
public final class ExecutionComparison implements Comparison {
    private static final int CALLS = 1024;

    @Override
    public String name() {
        return "recorder-execution";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(
                row("1 node, 1 type, 1 thread", 1, 1, 1),
                row("16 nodes, 4 types each, 1 thread", 16, 4, 1),
                row("256 nodes, 4 types each, 1 thread", 256, 4, 1),
                row("1 node, 1 type, 2 threads", 1, 1, 2));
    }

    static String agent() throws IOException {
        return "-javaagent:" + Build.LAGOTTO_AGENT + "=out=" + Build.scratch();
    }

    private static Row row(String input, int nodes, int types, int threads) throws Exception {
        double[] m = Trial.medians(
                2,
                run(nodes, types, threads, "nothing"),
                run(nodes, types, threads, "lagotto").jvmArgs(agent()),
                run(nodes, types, threads, "truffle").classesFirst(StatisticsBuild.classes()));
        return new Row(
                "Time added per execution",
                input,
                Unit.NANOSECONDS,
                m[1] - m[0],
                "Truffle's statistics",
                m[2] - m[0],
                0.5);
    }

    private static Jmh run(int nodes, int types, int threads, String counter) {
        return Jmh.of(Executions.class, "execute")
                .param("nodes", nodes)
                .param("types", types)
                .param("counter", counter)
                .threads(threads);
    }

    /** All threads run the same nodes. */
    @State(Scope.Benchmark)
    @SuppressWarnings("NullAway.Init")
    public static class Executions {
        private static final Object[] VALUES = {7, 0.5, "a", 9L};

        @Param("1")
        public int nodes;

        @Param("1")
        public int types;

        @Param("nothing")
        public String counter;

        private final SumNode[] callees = new SumNode[CALLS];
        private final Object[] arguments = new Object[CALLS];
        private SpecializationStatistics statistics;

        @Setup
        public void create() {
            statistics = SpecializationStatistics.create();
            SpecializationStatistics previous = statistics.enter();
            for (int i = 0; i < CALLS; i++) {
                callees[i] = i < nodes ? SumNode.create() : callees[i % nodes];
                arguments[i] = VALUES[i / nodes % types];
            }
            statistics.leave(previous);
        }

        @Benchmark
        @OperationsPerInvocation(CALLS)
        public int execute() {
            int sum = 0;
            for (int i = 0; i < CALLS; i++) {
                sum += callees[i].execute(arguments[i], arguments[i]);
            }
            return sum;
        }

        /** A side that counts nothing would win. */
        @TearDown
        public void requireCounts() {
            boolean lagotto = Recording.ofAgent().filter(Recording::hasData).isPresent();
            if (lagotto != counter.equals("lagotto") || statistics.hasData() != counter.equals("truffle")) {
                throw new IllegalStateException("expected counts from " + counter + " alone");
            }
        }
    }
}
