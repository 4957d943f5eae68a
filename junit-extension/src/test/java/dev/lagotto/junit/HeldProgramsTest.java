package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.TreeSnapshot;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Engine;
import org.graalvm.polyglot.Source;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.extension.TestWatcher;

/** What a test ran in its context is there for its checks, whatever the garbage collector does. */
class HeldProgramsTest {
    private static void runAndCollect(Context context) {
        String megamorphic = "var r; for (const p of 'abcdefghi'.split('')) r = ({a: 1})[p];";
        context.eval(
                Source.newBuilder("js", megamorphic, "gone.js").cached(false).buildLiteral());
        context.eval("js", "var one = 1; one + one");
        System.gc();
    }

    static class Cases {
        @Test
        @ExpectProgram(noMegamorphic = true)
        void parameter(@ContextUnderTest("js") Context context) {
            runAndCollect(context);
        }

        @Test
        void assertion(@ContextUnderTest("js") Context context) {
            runAndCollect(context);
            assertThat(TreeSnapshot.of(context)).hasNoMegamorphicNodes();
        }

        @Test
        @ExpectProgram(noMegamorphic = true)
        void closedEarly(@ContextUnderTest("js") Context context) {
            runAndCollect(context);
            context.close();
            System.gc();
        }

        @Test
        @ExpectProgram(noMegamorphic = true)
        void refusedAfterItsFactory(@ContextUnderTest(factory = "alreadyRan") Context context) {}

        static Context alreadyRan() {
            Context context = Context.create("js");
            runAndCollect(context);
            return context;
        }

        @Test
        @ExpectProgram(noMegamorphic = true)
        void refusedWithoutAHold(@ContextUnderTest(value = "js", hold = false) Context context) {
            runAndCollect(context);
        }

        @Nested
        @ExpectProgram(noMegamorphic = true)
        class Assigned {
            @ContextUnderTest
            Context context;

            @BeforeEach
            void assign() {
                context = Context.create("js");
            }

            @Test
            void assigned() {
                runAndCollect(context);
            }
        }

        @Nested
        @ExpectProgram(noMegamorphic = true)
        class Dynamic {
            @ContextUnderTest
            Context context;

            @TestFactory
            DynamicTest factory() {
                return DynamicTest.dynamicTest("dynamic", () -> runAndCollect(context));
            }
        }
    }

    @Test
    void aCollectedScriptNeverPasses() {
        Map<String, Throwable> failures = Run.of(Cases.class).failures();
        assertThat(failures).hasSize(7).allSatisfy((test, failure) -> {
            if (test.startsWith("refused")) {
                assertThat(failure).isInstanceOf(MisuseException.class).hasMessageContaining("TreeSnapshot.hold");
            } else {
                assertThat(failure).isInstanceOf(AssertionError.class).hasMessageContaining("gone.js:1");
            }
        });
    }

    static class SharedEngine {
        static final Engine ENGINE = Engine.create("js");

        static Context onTheEngine() {
            return Context.newBuilder("js").engine(ENGINE).build();
        }

        @RepeatedTest(2)
        @ExpectProgram(root = ":program", noMegamorphic = true)
        void passes(@ContextUnderTest(factory = "onTheEngine") Context context) {
            System.gc();
            context.eval(Source.newBuilder("js", "var a = 1; a + a", "a.js")
                    .cached(false)
                    .buildLiteral());
            System.gc();
        }

        @AfterAll
        static void close() {
            ENGINE.close();
        }
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class SharedContext {
        @ContextUnderTest
        final Context context = Context.create("js");

        @RepeatedTest(2)
        @ExpectProgram(root = ":program", noMegamorphic = true)
        void passes() {
            context.eval(Source.newBuilder("js", "var a = 1; a + a", "a.js")
                    .cached(false)
                    .buildLiteral());
        }

        @RegisterExtension
        static final TestWatcher COLLECT_AFTER_EACH = new TestWatcher() {
            @Override
            public void testSuccessful(ExtensionContext test) {
                System.gc();
            }
        };

        @AfterAll
        void close() {
            context.close();
        }
    }

    @Test
    void whatAnEarlierTestLostIsNoLoss() {
        Run.of(SharedEngine.class).passes(2);
        Run.of(SharedContext.class).passes(2);
    }
}
