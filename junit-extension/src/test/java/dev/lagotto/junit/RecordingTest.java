package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import dev.lagotto.recorder.data.DataFiles;
import dev.lagotto.recorder.data.RunData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class RecordingTest {
    @SpecializationTest
    static class Cases {
        @NodeUnderTest
        NegateNode node;

        @Test
        void asks(Recording recording) {
            node.execute(1);
            CompletableFuture.runAsync(() -> node.execute(1)).join();
            assertThat(recording).hasExecutions(NegateNode.class, "doInt", 2);
        }

        @Test
        @ExpectSpecializations(replacedAfterRunning = "doInt")
        void asksThroughItsExpectation() {
            node.execute(1);
            node.execute(2);
        }

        @Test
        void doesNotAsk() {
            node.execute(1);
            assertThat(Recording.find(node, null).isPresent())
                    .isEqualTo(Recording.ofAgent().isPresent());
        }

        @Nested
        @SpecializationTest(record = true)
        class Recorded {
            @TestFactory
            @ExpectSpecializations(node = "StatelessNode", active = "doAny")
            DynamicTest stateless(@NodeUnderTest Basics.StatelessNode stateless) {
                return DynamicTest.dynamicTest("runs", () -> stateless.execute(1));
            }
        }
    }

    @Test
    void recordsTheTestsThatAskAndWritesTheirData(@TempDir Path output) throws IOException {
        Run.of(Cases.class, Map.of("lagotto.output", output.toString())).passes(4);
        RunData data = DataFiles.merge(DataFiles.list(output));
        String prefix = Cases.class.getName();
        assertThat(data.tests())
                .containsKeys(
                        prefix + ".asks", prefix + ".asksThroughItsExpectation", prefix + "$Recorded.stateless runs")
                .doesNotContainKey(prefix + ".doesNotAsk");
        assertThat(Histogram.of(data)).hasExecutions(NegateNode.class, "doInt", 3);
    }

    static class Failing {
        @Test
        @ExpectSpecializations(replacedAfterRunning = "doInt")
        void onlyRan(@NodeUnderTest NegateNode node) {
            node.execute(1);
        }

        @Test
        @SpecializationTest(record = true)
        void throwsUp(@NodeUnderTest NegateNode node) {
            node.execute(1);
            throw new IllegalStateException();
        }
    }

    @Test
    void failuresShowTheHistoryAndAreMarkedInTheData(@TempDir Path output) throws IOException {
        Map<String, String> parameters = new HashMap<>(Run.PARALLEL);
        parameters.put("lagotto.output", output.toString());
        Map<String, Throwable> failures = Run.of(Failing.class, parameters).failures();
        assertThat(failures.get("onlyRan"))
                .hasMessageContainingAll("but doInt ran once, and is active", "History:")
                .hasNoSuppressedExceptions();
        assertThat(failures.get("throwsUp").getSuppressed()[0]).hasMessageContaining("History:");
        assertThat(DataFiles.merge(DataFiles.list(output)).tests().values())
                .hasSize(2)
                .allMatch(test -> test.failed());
    }

    @SpecializationTest
    static class Overlapping {
        static final CountDownLatch STARTED = new CountDownLatch(2);
        static final CountDownLatch EXECUTED = new CountDownLatch(2);
        final Overlap overlap = new Overlap();

        @RepeatedTest(2)
        @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
        void countsItsOwn(RepetitionInfo repetition, Recording recording, @NodeUnderTest NegateNode node)
                throws Exception {
            overlap.meetAt(STARTED);
            for (int i = 0; i < repetition.getCurrentRepetition(); i++) {
                node.execute(1);
            }
            overlap.meetAt(EXECUTED);
            assertThat(recording).hasExecutions(NegateNode.class, "doInt", repetition.getCurrentRepetition());
        }
    }

    @Test
    void parallelTestsStayApart() {
        Run.of(Overlapping.class, Run.PARALLEL).passes(2);
    }
}
