package dev.lagotto.benchmarks;

import com.oracle.truffle.api.dsl.SpecializationStatistics;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.StatisticsBuild;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.SumNode;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.List;

/** The heap that counting adds for each live node that has run. */
public final class NodeMemoryComparison implements Comparison {
    private static final int NODES = 300_000;

    @Override
    public String name() {
        return "recorder-memory";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row("nodes with 1 specialization", 1), row("nodes with 2 specializations", 2));
    }

    private static Row row(String input, int specializations) throws Exception {
        double[] m = Trial.medians(
                1,
                jvm(specializations).printedNumber(),
                jvm(specializations).jvmArgs(ExecutionComparison.agent()).printedNumber(),
                jvm(specializations).classesFirst(StatisticsBuild.classes()).printedNumber());
        return new Row(
                "Memory per recorded node", input, Unit.BYTES, m[1] - m[0], "Truffle's statistics", m[2] - m[0], 0.5);
    }

    private static Jvm jvm(int specializations) {
        return Jvm.of(Program.class, Integer.toString(specializations))
                .jvmArgs("-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-Xmx1g");
    }

    /** Prints the bytes of heap that each further node takes. */
    public static final class Program {
        private Program() {}

        public static void main(String[] args) {
            SpecializationStatistics.create().enter();
            SumNode[] nodes = new SumNode[NODES];
            run(args[0]);
            long before = usedHeap();
            for (int i = 0; i < NODES; i++) {
                nodes[i] = run(args[0]);
            }
            try {
                System.out.println((double) (usedHeap() - before) / NODES);
            } finally {
                Reference.reachabilityFence(nodes);
            }
        }

        private static SumNode run(String specializations) {
            SumNode node = SumNode.create();
            node.execute(1, 2);
            if (specializations.equals("2")) {
                node.execute(0.5, 1.5);
            }
            return node;
        }

        private static long usedHeap() {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        }
    }
}
