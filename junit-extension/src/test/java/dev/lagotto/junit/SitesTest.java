package dev.lagotto.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.frame.VirtualFrame;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.js.lang.JavaScriptLanguage;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.NodeData;
import java.time.Duration;
import java.util.List;
import java.util.function.IntConsumer;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;

/** A unit test overflows a cache on purpose, so that is no site. What a guest program does in a test is one. */
@SuppressWarnings({"truffle", "unused"})
class SitesTest {
    abstract static class CachingRoot extends RootNode {
        CachingRoot(JavaScriptLanguage language) {
            super(language);
        }

        abstract Object executeWith(int value);

        @Override
        public final Object execute(VirtualFrame frame) {
            return executeWith((int) frame.getArguments()[0]);
        }

        @Specialization(guards = "value == cached", limit = "1")
        static Object doCached(int value, @Cached("value") int cached) {
            return cached;
        }

        @Specialization(replaces = "doCached")
        static Object doGeneric(int value) {
            return value;
        }
    }

    private static void overflow(IntConsumer node) {
        node.accept(1);
        node.accept(2);
    }

    @SpecializationTest
    static class UnitTests {
        @Test
        void injected(@NodeUnderTest NegateNode node) {
            overflow(node::execute);
        }

        @Test
        void underARootOfItsFactory(@NodeUnderTest(factory = "rooted") NegateNode node) {
            overflow(node::execute);
        }

        static NegateNode rooted() {
            return Fixtures.create(NegateNode.class);
        }

        @Test
        void aRootOfALanguage(
                @ContextUnderTest("js") Context context, @NodeUnderTest(factory = "newRoot") CachingRoot root) {
            overflow(root.getCallTarget()::call);
        }

        static CachingRoot newRoot() {
            return SitesTestFactory.CachingRootNodeGen.create(JavaScriptLanguage.get(null));
        }

        @Test
        void driven(@ContextUnderTest("js") Context context) {
            overflow(DrivenNode.create(CachingRoot.class, JavaScriptLanguage.get(null))::execute);
        }

        @Test
        void madeByTheTest() {
            overflow(NegateNode.create()::execute);
            overflow(rooted()::execute);
            overflow(SitesTestFactory.CachingRootNodeGen.create(null).getCallTarget()::call);
        }

        @Test
        void onAThreadOfTheTest() {
            assertTimeoutPreemptively(Duration.ofMinutes(2), () -> overflow(rooted()::execute));
        }
    }

    @SpecializationTest
    static class GuestProgram {
        @Test
        void runs(@ContextUnderTest("js") Context context, @NodeUnderTest NegateNode node) {
            overflow(node::execute);
            context.eval("js", "function add(a, b) { return a + b } add(1, 2); add('a', 'b')");
        }
    }

    private static List<String> classesWithSites(Runnable work) {
        try (Recording recording = Recording.start()) {
            work.run();
            List<NodeData> nodes = recording.histogram().nodes();
            assertThat(nodes).isNotEmpty();
            return nodes.stream()
                    .filter(node -> !node.siteData().isEmpty())
                    .map(node -> node.id().simpleName())
                    .toList();
        }
    }

    @Test
    void nodesUnderUnitTestMakeNone() {
        assertThat(classesWithSites(() -> Run.of(UnitTests.class).passes(6)))
                .doesNotContain("NegateNode", "CachingRoot");
    }

    @Test
    void guestProgramsMakeThem() {
        assertThat(classesWithSites(() -> Run.of(GuestProgram.class).passes(1)))
                .contains("JSAddNode")
                .doesNotContain("NegateNode");
    }

    @Test
    void theSameNodesMakeThemOutsideTheExtension() {
        assertThat(classesWithSites(new UnitTests()::madeByTheTest)).contains("NegateNode", "CachingRoot");
    }
}
