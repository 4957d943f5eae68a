package dev.lagotto.benchmarks;

import com.oracle.truffle.api.dsl.Introspection;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jmh;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.MarkedNodes;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reads and keeps the state of every node of a program that has run, beside a walk with {@link Introspection}. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH calls build first.
public class TreeComparison implements Comparison {
    @Param("1000")
    public int size;

    private RootNode root;

    @Override
    public String name() {
        return "tree";
    }

    @Override
    public List<Row> measure() throws Exception {
        return List.of(row(1_000, "1,000 DSL nodes", 150), row(1_000_000, "1,000,000 DSL nodes", 400));
    }

    private static Row row(int size, String input, int millis) throws Exception {
        double[] times = Trial.medians(3, trial("snapshot", size, millis), trial("introspection", size, millis));
        return new Row(
                "Snapshot of a program",
                input,
                Unit.NANOSECONDS,
                times[0],
                "Node.accept + Introspection",
                times[1],
                0.5);
    }

    private static Trial trial(String method, int size, int millis) {
        return Jmh.of(TreeComparison.class, method).param("size", size).iterationMillis(millis);
    }

    @Setup
    public void build() {
        root = new MarkedNodes.Root(MarkedNodes.tree(size));
        root.getCallTarget().call();
        if (snapshot().size() != size || introspection().size() != size) {
            throw new IllegalStateException("A side missed nodes");
        }
    }

    @Benchmark
    public List<?> snapshot() {
        return TreeSnapshot.of(root).nodes();
    }

    @Benchmark
    public List<?> introspection() {
        List<Object> states = new ArrayList<>();
        root.accept(node -> {
            if (Introspection.isIntrospectable(node)) {
                states.add(Introspection.getSpecializations(node));
            }
            return true;
        });
        return states;
    }
}
