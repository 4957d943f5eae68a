package dev.lagotto.benchmarks;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.nodes.Node;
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
    private static final int NODES = 64;
    private static final List<String> KINDS = List.of("negate", "cache", "wide", "add");

    @Param("negate")
    public String kind;

    private final Node[] nodes = new Node[NODES];
    private int next;
    private String specialization = "doInt";

    @Override
    public String name() {
        return "query";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(
                row("mixed", "64 nodes of 4 classes in turn"),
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
        for (int i = 0; i < NODES; i++) {
            nodes[i] = i > 0 && !kind.equals("mixed")
                    ? nodes[0]
                    : warm(kind.equals("mixed") ? KINDS.get(i % KINDS.size()) : kind);
        }
        int instances = snapshot();
        next--;
        if (instances != introspection() || instances == 0) {
            throw new IllegalStateException("The two sides disagree");
        }
    }

    private static Node warm(String kind) {
        MarkedNodes.Expression node = kind.equals("add")
                ? MarkedNodes.sum(MarkedNodes.tree(0), MarkedNodes.tree(0))
                : MarkedNodes.unary(kind, MarkedNodes.tree(0));
        new MarkedNodes.Root(node).getCallTarget().call();
        for (int value = 2; value <= 3 && !kind.equals("negate") && node instanceof MarkedNodes.Unary unary; value++) {
            unary.executeWith(value);
        }
        return node;
    }

    @Benchmark
    public int snapshot() {
        return NodeSnapshot.of(nodes[next++ & (NODES - 1)])
                .specialization(specialization)
                .instances();
    }

    @Benchmark
    public int introspection() {
        return Introspection.getSpecialization(nodes[next++ & (NODES - 1)], specialization)
                .getInstances();
    }
}
