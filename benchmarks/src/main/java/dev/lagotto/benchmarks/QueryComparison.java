package dev.lagotto.benchmarks;

import com.oracle.truffle.api.dsl.Introspection;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jmh;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.MarkedNodes;
import dev.lagotto.introspection.NodeSnapshot;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Asks an adopted node how many instances one specialization has, beside {@link Introspection}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls warmUp first.
public class QueryComparison implements Comparison {
    @Param("negate")
    public String kind;

    private MarkedNodes.Unary node;
    private String specialization = "doInt";

    @Override
    public String name() {
        return "query";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(
                row("negate", "2 specializations, 1 cache entry"),
                row("cache", "2 specializations, 3 cache entries"),
                row("wide", "8 specializations"));
    }

    private static Row row(String kind, String input) throws Exception {
        double[] times = Trial.medians(
                3,
                Jmh.of(QueryComparison.class, "snapshot").param("kind", kind),
                Jmh.of(QueryComparison.class, "introspection").param("kind", kind));
        return new Row("One query", input, Unit.NANOSECONDS, times[0], "Introspection", times[1], 0.5);
    }

    @Setup
    public void warmUp() {
        node = MarkedNodes.unary(kind, MarkedNodes.tree(0));
        new MarkedNodes.Root(node);
        for (int value = kind.equals("negate") ? 1 : 3; value > 0; value--) {
            node.executeWith(value);
        }
        if (snapshot() != introspection() || snapshot() == 0) {
            throw new IllegalStateException("The two sides disagree");
        }
    }

    @Benchmark
    public int snapshot() {
        return NodeSnapshot.of(node).specialization(specialization).instances();
    }

    @Benchmark
    public int introspection() {
        return Introspection.getSpecialization(node, specialization).getInstances();
    }
}
