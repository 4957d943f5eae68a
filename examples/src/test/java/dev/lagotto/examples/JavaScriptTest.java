package dev.lagotto.examples;

import static dev.lagotto.assertj.NodeAssertions.assertThat;

import com.oracle.truffle.js.nodes.binary.JSAddNode;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.junit.ContextUnderTest;
import dev.lagotto.junit.ExpectProgram;
import dev.lagotto.junit.SpecializationTest;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** GraalJS as it is shipped: its nodes were not written or compiled for Lagotto. */
@SpecializationTest
class JavaScriptTest {
    private static final String FIB = """
            function fib(n) {
              if (n < 2) return n;
              return fib(n - 1) + fib(n - 2);
            }
            fib
            """;

    @ContextUnderTest("js")
    Context context;

    @Test
    void additionOverflows() {
        JSAddNode node = JSAddNode.createUnoptimized();

        node.execute(1, 2);
        assertThat(node).hasOnlyActive("doInt");

        node.execute(Integer.MAX_VALUE, 1);
        assertThat(node).hasOnlyActive("doIntOverflow").hasRewritten("doInt");
    }

    @Test
    @ExpectProgram(nodeClass = "JSAddNode", line = 3, monomorphicOn = "doInt")
    @ExpectProgram(root = "fib", noMegamorphic = true)
    void fibStaysOnIntegers() {
        context.eval("js", FIB).execute(15);
    }

    @Test
    void aSecondRunChangesNothing() {
        Value fib = context.eval("js", FIB);
        fib.execute(10);

        assertThat(TreeSnapshot.of(context).inRoot("fib"))
                .when(() -> fib.execute(12))
                .changesNothing();
    }

    @Test
    void aFractionMakesTheAdditionPolymorphic() {
        Value fib = context.eval("js", FIB);
        fib.execute(10);
        fib.execute(4.5);

        assertThat(TreeSnapshot.of(context).inRoot("fib").ofClass(JSAddNode.class))
                .hasOnlyActive("doInt", "doDouble");
    }
}
