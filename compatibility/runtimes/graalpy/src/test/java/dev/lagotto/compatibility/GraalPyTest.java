package dev.lagotto.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.List;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Stock GraalPy, whose interpreter the newest Bytecode DSL generated. */
class GraalPyTest {
    private static final String PROGRAM = """
            def add(a, b):
                return a + b

            def warm(a, b):
                for i in range(200):
                    add(a, b)

            warm(1, 2)
            import json
            json.dumps({'a': [1, 2.5, 'x']}, indent=1)
            """;

    private static Context context;

    @BeforeAll
    static void runProgram() {
        // Otherwise a garbage collection runs Python's weak reference callbacks between two snapshots.
        context = Context.newBuilder("python")
                .allowExperimentalOptions(true)
                .option("python.NoAsyncActions", "true")
                .build();
        context.eval(Source.newBuilder("python", PROGRAM, "program.py").buildLiteral());
    }

    @AfterAll
    static void close() {
        context.close();
    }

    @Test
    void everyNodeOfTheRunningLanguageIsReadAndStaysAsItWas() {
        TreeSnapshot tree = TreeSnapshot.of(context);
        assertThat(tree.nodes())
                .hasSizeGreaterThan(1_000)
                .allSatisfy(node -> assertThat(node + node.path()).isNotEmpty());
        assertThat(tree.notes()).anyMatch(note -> note.contains("uncached tier"));
        assertThat(tree.retake().changesSince(tree).changed()).isEmpty();
    }

    @Test
    void anOperationFollowsTheTypesThatItSees() {
        TreeSnapshot ints =
                TreeSnapshot.of(context).inRoot("add").atLine("program.py", 2).ofClass("PyNumberAddNode");
        assertThat(ints.nodes()).extracting(NodeSnapshot::active).containsExactly(List.of("doII"));

        context.eval("python", "warm(3, 4)");
        assertThat(ints.retake().changesSince(ints).isEmpty()).isTrue();

        context.eval("python", "warm(0.5, 0.25)");
        assertThat(ints.retake().changesSince(ints).changed())
                .extracting(NodeChanges::activated)
                .containsExactly(List.of("doDD"));
    }
}
