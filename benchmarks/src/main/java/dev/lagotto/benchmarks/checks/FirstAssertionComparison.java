package dev.lagotto.benchmarks.checks;

import com.oracle.truffle.api.dsl.Introspection;
import dev.lagotto.assertj.NodeAssertions;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import dev.lagotto.benchmarks.nodes.OneValueNode;
import dev.lagotto.benchmarks.nodes.OneValueNodeGen;
import java.util.List;
import org.assertj.core.api.Assertions;

/** A whole JVM that makes a node, executes it, and asserts once. */
public final class FirstAssertionComparison implements Comparison {
    private static final int ROUNDS = 15;

    /** Jars that the test class path of a language does not have. */
    static final String[] UNUSED_JARS = {
        "js-", "regex-", "icu4j-", "xz-", "jmh-", "jopt-", "commons-", "picocli-", "jte-", "lagotto-report"
    };

    @Override
    public String name() {
        return "first-assertion";
    }

    @Override
    public List<Row> measure() throws Exception {
        double[] times = Trial.medians(
                ROUNDS,
                Jvm.of(WithLagotto.class).withoutJars(UNUSED_JARS),
                Jvm.of(ByHand.class).withoutJars(UNUSED_JARS));
        return List.of(new Row(
                "First assertion in a new JVM",
                "2 specializations",
                Unit.NANOSECONDS,
                times[0],
                "Introspection and AssertJ",
                times[1],
                1.25));
    }

    /** Lagotto's side. */
    public static final class WithLagotto {
        private WithLagotto() {}

        public static void main(String[] args) {
            OneValueNode node = OneValueNodeGen.create();
            node.execute(1);
            NodeAssertions.assertThat(node).hasActive("doInt");
        }
    }

    /** The peer's side. */
    public static final class ByHand {
        private ByHand() {}

        public static void main(String[] args) {
            OneValueNode node = OneValueNodeGen.create();
            node.execute(1);
            Assertions.assertThat(Introspection.getSpecialization(node, "doInt").isActive())
                    .isTrue();
        }
    }
}
