package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static dev.lagotto.hamcrest.NodeMatchers.hasRun;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.not;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.lagotto.fixtures.Basics;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.Recording;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.hamcrest.MatcherAssert;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;

/** With parallel execution on, no check passes because the work was done on another thread. */
@SuppressWarnings("try")
class OtherThreadsTest {
    private static void elsewhere(Runnable work) {
        assertTimeoutPreemptively(Duration.ofMinutes(2), work::run);
    }

    static class Cases {
        static ExecutorService olderPool;

        @NodeUnderTest
        NegateNode node;

        @BeforeAll
        static void startPool() throws Exception {
            olderPool = Executors.newSingleThreadExecutor();
            olderPool.submit(() -> {}).get();
        }

        @AfterAll
        static void stopPool() {
            olderPool.shutdown();
        }

        private void overflowElsewhere() {
            node.execute(1);
            elsewhere(() -> node.execute(2));
        }

        @Test
        void neverRan(Recording recording) {
            overflowElsewhere();
            assertThat(recording).neverRan(NegateNode.class, "doGeneric");
        }

        @Test
        void inAPool(Recording recording) throws Exception {
            node.execute(1);
            olderPool.submit(() -> node.execute(2)).get();
            assertThat(recording).respecializedNothing();
        }

        @Test
        void throughItsHistogram(Recording recording) {
            overflowElsewhere();
            assertThat(recording.histogram().only(NegateNode.class)).hasExecutions(NegateNode.class, "doGeneric", 0);
        }

        @Test
        void underNot(Recording recording) {
            overflowElsewhere();
            MatcherAssert.assertThat(recording, not(hasRun(NegateNode.class, "doGeneric")));
        }

        @Test
        void ofOneNode(Recording recording) {
            elsewhere(() -> node.execute(1));
            node.execute(2);
            assertThat(node).doesNotHaveReplacedAfterRunning("doInt");
        }

        @Test
        void ofAStatelessNode(Recording recording, @NodeUnderTest Basics.StatelessNode stateless) {
            elsewhere(() -> stateless.execute(1));
            assertThat(stateless).isUninitialized();
        }
    }

    @Test
    void failsOrIsRefused() {
        Map<String, Throwable> failures = Run.of(Cases.class, Run.PARALLEL).failures();
        assertThat(failures).hasSize(6).allSatisfy((test, failure) -> {
            if (test.startsWith("of")) {
                assertThat(failure).isInstanceOf(AssertionError.class);
            } else {
                assertThat(failure).isInstanceOf(MisuseException.class).hasMessageContaining("recording.enter()");
            }
        });
    }

    @Isolated
    static class Alone extends Cases {}

    @Test
    void anIsolatedClassSeesAllThreads() {
        assertThat(Run.of(Alone.class, Run.PARALLEL).failures().values())
                .hasSize(6)
                .allMatch(AssertionError.class::isInstance);
    }

    static class Sound {
        static final CountDownLatch STARTED = new CountDownLatch(2);
        static final CountDownLatch EXECUTED = new CountDownLatch(2);

        final Overlap overlap = new Overlap();

        @NodeUnderTest
        NegateNode node;

        @Test
        void entersAndStaysCached(Recording recording, @NodeUnderTest Basics.StatelessNode other) throws Exception {
            overlap.meetAt(STARTED);
            elsewhere(() -> {
                try (Recording.Entry entry = recording.enter()) {
                    node.execute(1);
                }
                other.execute(1);
            });
            overlap.meetAt(EXECUTED);
            assertThat(recording).hasExecutions(NegateNode.class, "doInt", 1).neverRan(NegateNode.class, "doGeneric");
        }

        @Test
        void overflowsUnrecorded() throws Exception {
            overlap.meetAt(STARTED);
            node.execute(1);
            node.execute(2);
            overlap.meetAt(EXECUTED);
        }
    }

    @Test
    void workThatIsClaimedOrBesideThePointRefusesNothing() {
        Run.of(Sound.class, Run.PARALLEL).passes(2);
    }
}
