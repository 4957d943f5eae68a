package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.oracle.truffle.js.nodes.access.PropertyGetNode.GenericPropertyGetNode;
import com.oracle.truffle.js.nodes.cast.JSToObjectNode;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.objects.Undefined;
import dev.lagotto.introspection.MisuseException;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;

class ContextTest {
    private static final Source SCRIPT = Source.newBuilder("js", """
            function fib(n) {
              if (n < 2) return n;
              return fib(n - 1) + fib(n - 2);
            }
            function read(o) { return o.x; }
            """, "fib.js").buildLiteral();

    static class Passing {
        @ContextUnderTest("js")
        Context context;

        @Test
        @ExpectProgram(nodeClass = "JSAddNode", source = "fib.js", line = 3, monomorphicOn = "doInt", active = "doInt")
        @ExpectProgram(root = "fib", noMegamorphic = true)
        @ExpectProgram(root = "fib", noPolymorphic = true)
        void checksTheProgram() {
            context.eval(SCRIPT);
            context.eval("js", "fib(10)");
        }

        @Test
        @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        @ExpectSpecializations(active = "doInt")
        void runsANodeThatNeedsItsRealm(@NodeUnderTest(factory = "needsContext") JSToObjectNode node) {
            node.execute(1);
        }

        JSToObjectNode needsContext() {
            assertThat(JSRealm.get(null)).isNotNull();
            return JSToObjectNode.create();
        }

        @Test
        void mayCloseItEarly() {
            context.close();
        }

        @Test
        void mayCancelIt() {
            context.close(true);
        }

        @AfterEach
        void runsAfterThatToo() {}

        @TestFactory
        Stream<DynamicTest> isFreshForEachDynamicTest() {
            return Stream.of("a", "b")
                    .map(name -> DynamicTest.dynamicTest(name, () -> context.eval("js", "let once = 1")));
        }
    }

    @Test
    void injectsAnEnteredContext() {
        Run.of(Passing.class).passes(6);
    }

    static class OwnContext {
        static Context last;

        @NodeUnderTest
        JSToObjectNode node;

        @Test
        @ExpectSpecializations(active = "doInt")
        void entersItself() {
            try (Context context = Context.create("js")) {
                context.initialize("js");
                context.enter();
                node.execute(1);
                context.leave();
            }
        }

        @Test
        void leavesItToAnotherThread(@ContextUnderTest(factory = "build", enter = false) Context context) {
            last = context;
            assertThat(CompletableFuture.supplyAsync(
                                    () -> context.eval("js", "typeof print").asString())
                            .join())
                    .isEqualTo("undefined");
        }

        static Context build() {
            return Context.newBuilder("js")
                    .allowExperimentalOptions(true)
                    .option("js.print", "false")
                    .build();
        }
    }

    @Test
    void worksWithTheTestsOwnContext() {
        Run.of(OwnContext.class).passes(2);
        assertThatThrownBy(() -> OwnContext.last.eval("js", "1")).hasMessageContaining("closed");
    }

    static class Failing {
        @ContextUnderTest
        Context context;

        @BeforeEach
        void load() {
            context.eval(SCRIPT);
        }

        @Test
        @ExpectProgram(nodeClass = "JSAddNode", line = 3, monomorphicOn = "doInt")
        void doubles() {
            context.eval("js", "fib(3.5)");
        }

        @Test
        @ExpectProgram(root = "fib", noMegamorphic = true)
        void neverRan() {}

        @Test
        @ExpectProgram(root = "read", megamorphicClasses = GenericPropertyGetNode.class)
        void manyShapes() {
            context.eval("js", "for (let i = 0; i < 20; i++) read({['k' + i]: 0, x: i})");
        }

        @Test
        @ExpectProgram(root = "fib")
        void expectsNothing() {}

        @Test
        @ExpectProgram(noMegamorphic = true)
        void twoContexts(@ContextUnderTest Context second) {}
    }

    static class GuestErrors {
        @ContextUnderTest("js")
        Context context;

        @NodeUnderTest
        JSToObjectNode node;

        @Test
        void throughThePolyglotApi() {
            context.eval("js", "throw 1");
        }

        @Test
        void fromTheNode() {
            node.execute(Undefined.instance);
        }
    }

    @Test
    void aGuestErrorShowsTheNodes() {
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            assertThat(Run.of(GuestErrors.class).failures().get("fromTheNode"))
                    .hasStackTraceContaining("node (JSToObjectNode):");
        } finally {
            System.setErr(err);
        }
        assertThat(printed.toString(StandardCharsets.UTF_8))
                .contains("GuestErrors.throughThePolyglotApi", "node (JSToObjectNode):")
                .doesNotContain("fromTheNode");
    }

    @Test
    void failsOnAWrongProgram() {
        Map<String, Throwable> failures = Run.of(Failing.class).failures();
        assertThat(failures.get("doubles"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("to be monomorphic on doInt", "fib.js:3 in fib   fib(n - 1) + fib(n - 2)");
        assertThat(failures.get("neverRan"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("nothing was checked");
        assertThat(failures.get("manyShapes")).hasMessageContaining("fib.js:5 in read   o.x   GenericPropertyGetNode");
        assertThat(failures.get("expectsNothing"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("expects nothing");
        assertThat(failures.get("twoContexts"))
                .isInstanceOf(MisuseException.class)
                .hasMessageContaining("which of 2 contexts");
    }
}
