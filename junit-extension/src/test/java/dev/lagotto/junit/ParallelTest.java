package dev.lagotto.junit;

import static dev.lagotto.assertj.NodeAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.NegateNode;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

class ParallelTest {
    static class Cases {
        static final CountDownLatch BOTH_RUN = new CountDownLatch(2);

        @NodeUnderTest
        NegateNode node;

        @RepeatedTest(2)
        @ExpectSpecializations(active = "doInt")
        void overlapping(RepetitionInfo repetition) throws Exception {
            node.execute(repetition.getCurrentRepetition());
            new Overlap().meetAt(BOTH_RUN);
            assertThat(node).hasCachedValues("doInt", "cachedValue", repetition.getCurrentRepetition());
        }

        @TestFactory
        @ExpectSpecializations(active = "doInt")
        Stream<DynamicTest> dynamic() {
            return IntStream.range(0, 200)
                    .mapToObj(value -> DynamicTest.dynamicTest("value " + value, () -> {
                        node.execute(value);
                        Thread.sleep(1);
                        node.execute(value);
                    }));
        }
    }

    @Test
    void testsStayApart() {
        assertThat(Run.of(Cases.class, Run.PARALLEL).passes(202).reportEntries())
                .hasSize(202)
                .allMatch(entry -> entry.get("lagotto.activated").equals("doInt"));
    }

    @TestInstance(TestInstance.Lifecycle.PER_CLASS)
    static class OneInstance {
        @RegisterExtension
        final AfterEachCallback signal = context -> this.oneEnded.countDown();

        final CountDownLatch oneEnded = new CountDownLatch(1);

        @NodeUnderTest
        NegateNode node;

        @Test
        @Execution(ExecutionMode.CONCURRENT)
        void first() throws InterruptedException {
            new Overlap().await(oneEnded);
        }

        @Test
        @Execution(ExecutionMode.CONCURRENT)
        void second() throws InterruptedException {
            first();
        }
    }

    @Test
    void aSharedFieldIsRefused() {
        assertThat(Run.of(OneInstance.class, Run.PARALLEL).failures().values())
                .singleElement()
                .satisfies(failure -> assertThat(failure).hasMessageContaining("share the field node"));
    }
}
