package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.inParallel;
import static dev.lagotto.recorder.TestNodes.onThread;
import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.recorder.TestNodes.SourceRoot;
import dev.lagotto.recorder.TestNodes.ThrowingNode;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.TestData;
import dev.lagotto.recorder.data.TestUse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which executions a recording sees, and to whom it gives them. */
@SuppressWarnings("try")
class RecordingScopeTest {
    private final KindNode node = KindNode.create();

    @Test
    void recordingsNestAndSeeOlderNodes() {
        run(node, 1);
        Recording outer = Recording.start();
        run(node, 1);
        Recording inner = Recording.start();
        run(node, 1, 1);
        inner.close();
        run(node, 1);
        outer.close();
        run(node, 1);
        assertThat(stats(inner)).isEqualTo(Stats.of(2, Location.UNKNOWN));
        assertThat(stats(outer)).isEqualTo(Stats.of(4, Location.UNKNOWN));
        assertThat(inner.of(node).executions()).isEqualTo(2);
        assertThat(outer.of(node).executions()).isEqualTo(4);
    }

    @Test
    void aResetConcernsOneRecordingOnly() {
        try (Recording outer = Recording.start();
                Recording inner = Recording.start()) {
            assertThat(inner.hasData()).isFalse();
            run(node, 1, 1);
            Histogram before = inner.histogram();
            assertThat(inner.hasData()).isTrue();
            inner.reset();
            assertThat(inner.hasData()).isFalse();
            run(node, 1);
            assertThat(List.of(
                            before.total(),
                            stats(inner).executions(),
                            stats(outer).executions()))
                    .containsExactly(2L, 1L, 3L);
        }
    }

    @Test
    void parallelRecordingsStayApartOnOneNode() throws Exception {
        try (Recording all = Recording.start()) {
            inParallel(4, () -> {
                for (int round = 1; round <= 200; round++) {
                    try (Recording own = Recording.forEnteredThreads()) {
                        run(node, 1);
                        try (Recording.Entry entry = own.enter()) {
                            IntStream.range(0, round).forEach(node::execute);
                        }
                        run(node, 1);
                        assertThat(stats(own).executions()).isEqualTo(round);
                    }
                }
            });
            assertThat(stats(all)).isEqualTo(Stats.of(4 * (400 + 200 * 201 / 2), Location.UNKNOWN));
            assertThat(all.histogram().groupBy(Grouping.THREAD).statistics("KindNode.doInt"))
                    .extracting(LongSummaryStatistics::getCount, LongSummaryStatistics::getMin)
                    .containsExactly(4L, 400L + 200 * 201 / 2);
        }
    }

    @Test
    void startingOtherRecordingsCostsARunningThreadNoCount() throws Exception {
        AtomicBoolean stop = new AtomicBoolean();
        AtomicLong ran = new AtomicLong();
        try (Recording all = Recording.start()) {
            Thread worker = new Thread(() -> {
                for (; !stop.get(); ran.incrementAndGet()) {
                    node.execute(1);
                }
            });
            worker.start();
            int rounds = 0;
            for (; rounds < 2000 || ran.get() < 100_000; rounds++) {
                try (Recording brief = Recording.start()) {
                    node.execute(1);
                }
            }
            stop.set(true);
            worker.join();
            assertThat(stats(all)).isEqualTo(Stats.of(ran.get() + rounds, Location.UNKNOWN));
        }
    }

    @Test
    void onlyTheThreadThatEnteredMayLeave() throws InterruptedException {
        try (Recording recording = Recording.forEnteredThreads()) {
            List<Recording.Entry> entries = new ArrayList<>();
            onThread("other", () -> entries.add(recording.enter()));
            assertThatThrownBy(entries.get(0)::close)
                    .isInstanceOf(MisuseException.class)
                    .hasMessage("thread other entered, so it must be the one to leave");
        }
    }

    @Test
    void testsGetWhatTheyRanActivatedAndReplaced() throws InterruptedException {
        NegateNode negate = NegateNode.create();
        try (Recording recording = Recording.start()) {
            try (RecordedTest test = RecordedTest.begin("first")) {
                negate.execute(1);
                onThread("helper", () -> {
                    try (Recording.Entry entry = test.enter()) {
                        negate.execute(1);
                    }
                });
            }
            negate.execute(1);
            try (RecordedTest test = RecordedTest.begin("second")) {
                negate.execute(2);
                test.fail();
            }
            Map<String, TestData> tests = recording.data().tests();
            assertThat(uses(tests.get("first"))).containsOnly(entry("doInt", new TestUse(2, 1, 0)));
            assertThat(uses(tests.get("second")))
                    .containsOnly(entry("doInt", new TestUse(0, 0, 1)), entry("doGeneric", new TestUse(1, 1, 0)));
            assertThat(List.of(tests.get("first"), tests.get("second")))
                    .extracting(TestData::failed)
                    .containsExactly(false, true);
            assertThat(recording
                            .histogram()
                            .groupBy(Grouping.TEST)
                            .group(RecordedTest.current().orElse(Grouping.NONE))
                            .total())
                    .isEqualTo(1);
        }
    }

    @Test
    void aRewriteIsTakenFromTheTestThatMadeTheCall() {
        ThrowingNode throwing = TestNodesFactory.ThrowingNodeGen.create();
        Runnable nothing = () -> {};
        try (Recording recording = Recording.start();
                RecordedTest outer = RecordedTest.begin("outer")) {
            throwing.execute(0, (Runnable) () -> {
                try (RecordedTest inner = RecordedTest.begin("inner")) {
                    throwing.execute(0, nothing);
                }
                throw new ArithmeticException();
            });
            Histogram byTest = recording.histogram().groupBy(Grouping.TEST);
            assertThat(byTest.group("outer").counts()).containsOnly(entry("ThrowingNode.doNothing", 1L));
            assertThat(byTest.group("inner").counts()).containsOnly(entry("ThrowingNode.doThrow", 1L));
        }
    }

    @Test
    void whatALanguageRunsToNameARootIsNotCounted() {
        try (Recording recording = Recording.start()) {
            run(KindNode.getUncached(), "warm");
            new SourceRoot(
                    () -> (String) KindNode.getUncached().execute("name"), () -> TestNodes.allOf("a.txt", "x"), node);
            run(node, 1);
            run(KindNode.getUncached(), "again");
            assertThat(recording.histogram().executions(KindNode.class, "doString"))
                    .isEqualTo(2);
            assertThat(stats(recording).maxNode().root()).isEqualTo("doString");
        }
    }

    @Test
    void aRootThatCannotNameItselfBreaksNothing() {
        try (Recording recording = Recording.start()) {
            new SourceRoot(
                    () -> {
                        throw new IllegalStateException();
                    },
                    () -> TestNodes.allOf("a.txt", "x"),
                    node);
            assertThat(node.execute(1)).isEqualTo("doInt");
            assertThat(stats(recording).maxNode()).isEqualTo(new Location("a.txt", "", 1, 1, 0, 1));
        }
    }

    private static Stats stats(Recording recording) {
        return recording.histogram().specialization(KindNode.class, "doInt").stats();
    }

    private static Map<String, TestUse> uses(TestData test) {
        Map<String, TestUse> uses = new HashMap<>();
        test.specializations().forEach((id, use) -> uses.put(id.name(), use));
        return uses;
    }
}
