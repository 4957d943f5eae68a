package dev.lagotto.benchmarks.checks;

import dev.lagotto.benchmarks.harness.Build;
import dev.lagotto.benchmarks.harness.Comparison;
import dev.lagotto.benchmarks.harness.Jvm;
import dev.lagotto.benchmarks.harness.Row;
import dev.lagotto.benchmarks.harness.Trial;
import dev.lagotto.benchmarks.harness.Unit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;

/** A whole JVM that runs 2,000 test methods, each of which gets a fresh adopted node, executes it and checks it. */
public final class ExtensionComparison implements Comparison {
    static final int CLASSES = 100;
    static final int METHODS = 20;
    private static final int ROUNDS = 7;

    private static final String IMPORTS = """
            import com.oracle.truffle.api.dsl.Introspection;
            import dev.lagotto.benchmarks.checks.*;
            import dev.lagotto.benchmarks.nodes.*;
            import dev.lagotto.junit.*;
            import org.junit.jupiter.api.*;
            """;

    private static final String LAGOTTO_CLASS =
            "@SpecializationTest class WithLagotto%d { @NodeUnderTest OneValueNode node; %s }\n";
    private static final String LAGOTTO_METHOD = """
            @Test @ExpectSpecializations(active = "doGeneric", replaced = "doInt") void test%d() {
                node.execute(1);
                node.execute(2);
            }
            """;

    private static final String PEER_CLASS =
            "class ByHand%d { final OneValueNode node = HandWrittenRoot.adopt(OneValueNodeGen.create()); %s }\n";
    private static final String PEER_METHOD = """
            @Test void test%d() {
                node.execute(1);
                node.execute(2);
                Assertions.assertTrue(Introspection.getSpecialization(node, "doGeneric").isActive());
                Assertions.assertFalse(Introspection.getSpecialization(node, "doInt").isActive());
                Assertions.assertTrue(Introspection.getSpecialization(node, "doInt").isExcluded());
            }
            """;

    @Override
    public String name() {
        return "extension";
    }

    @Override
    public List<Row> measure() throws Exception {
        Path classes = Build.scratch();
        Path source = Files.writeString(
                classes.resolve("Tests.java"),
                IMPORTS + suite(LAGOTTO_CLASS, LAGOTTO_METHOD) + suite(PEER_CLASS, PEER_METHOD));
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()) != 0) {
            throw new IOException("cannot compile " + source);
        }
        double[] times = Trial.medians(ROUNDS, run(classes, "WithLagotto"), run(classes, "ByHand"));
        return List.of(new Row(
                "Tests under the extension",
                "2,000 tests in 100 classes",
                Unit.NANOSECONDS,
                times[0],
                "Hand-written checks",
                times[1],
                1.1));
    }

    private static String suite(String classTemplate, String methodTemplate) {
        String methods =
                IntStream.range(0, METHODS).mapToObj(methodTemplate::formatted).collect(Collectors.joining());
        return IntStream.range(0, CLASSES)
                .mapToObj(i -> classTemplate.formatted(i, methods))
                .collect(Collectors.joining());
    }

    private static Jvm run(Path classes, String prefix) {
        return Jvm.of(RunSuite.class, prefix)
                .jvmArgs("-ea", "-Dlagotto.output=" + classes.resolve("lagotto"))
                .classesFirst(classes)
                .withoutJars(FirstAssertionComparison.UNUSED_JARS);
    }
}
