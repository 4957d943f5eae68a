package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.in;
import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Caches.InlineCacheNode;
import dev.lagotto.fixtures.Caches.SharedGuardNode;
import dev.lagotto.fixtures.Caches.UnrolledNode;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.Libraries.LibraryNode;
import dev.lagotto.fixtures.NegateNode;
import dev.lagotto.fixtures.Rewrites.OverflowNode;
import dev.lagotto.fixtures.Rewrites.TransitiveNode;
import dev.lagotto.recorder.TestNodes.LimitedNode;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Usage;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Histories, transitions and sites. */
class RecordingHistoryTest {
    private final Recording recording = Recording.start();

    @AfterEach
    void close() {
        recording.close();
    }

    @Test
    void aHistoryTellsWhatHappenedAndWhy() {
        InlineCacheNode node = InlineCacheNode.create();
        run(node, 1, 1, 2, 3, 4, 5);
        NodeRecord record = recording.of(node);
        assertThat(record).hasToString("""
                doCached activated for <int>
                doCached added cache entry 2 for <int>
                doCached added cache entry 3 for <int>
                doCached found its cache full for <Integer>
                doGeneric activated for <Integer>
                doCached replaced by doGeneric for <Integer>""");
        assertThat(record.ranAndWasReplaced("doCached")).isTrue();
        assertThat(record.respecializations()).isEqualTo(3);
    }

    @Test
    void aRewrittenSpecializationIsReplacedOnlyIfItHadRun() {
        run(OverflowNode.create(), Integer.MAX_VALUE);
        assertThat(of(OverflowNode.class, "doExact").replacedBy()).isEmpty();
        OverflowNode node = OverflowNode.create();
        run(node, 1, Integer.MAX_VALUE);
        assertThat(Recording.find(node, null).orElseThrow()).hasToString("""
                doExact activated for <int>
                doExact rewritten by ArithmeticException for <int>
                doWide activated for <int>
                doExact replaced by doWide for <int>""");
        assertThat(of(OverflowNode.class, "doExact").replacedBy()).containsExactly("doWide");
    }

    @Test
    void aReplacementIsSeenOnlyWhereTheReplacedWasActive() {
        run(TransitiveNode.create(), 0);
        run(TransitiveNode.create(), "a");
        assertThat(of(TransitiveNode.class, "doZero").replacedBy()).isEmpty();
        run(TransitiveNode.create(), 0, "a");
        assertThat(of(TransitiveNode.class, "doZero").replacedBy()).containsExactly("doGeneric");
        assertThat(of(TransitiveNode.class, "doInt").replacedBy()).isEmpty();
    }

    @Test
    void aNodeThatSpecializedUnrecordedIsNotTakenForFresh() {
        recording.close();
        NegateNode node = NegateNode.create();
        node.execute(1);
        try (Recording later = Recording.start()) {
            node.execute(2);
            assertThat(later.histogram()
                            .specialization(NegateNode.class, "doInt")
                            .replacedBy())
                    .containsExactly("doGeneric");
            assertThat(later.of(node).respecializations()).isEqualTo(1);
            assertThat(later.of(node).ranAndWasReplaced("doInt")).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"0,1,1", "1,1,0", "1,2,1", "5,5,0", "5,6,1"})
    void aCacheOverflowsAtWhateverItsLimitComesTo(int limit, int values, long overflows) {
        LimitedNode node = TestNodesFactory.LimitedNodeGen.create(limit);
        IntStream.range(0, values).forEach(node::execute);
        node.execute("replaces the cache, but does not overflow it");
        assertThat(of(LimitedNode.class, "doCached").overflows()).isEqualTo(overflows);
    }

    @Test
    void everyShapeOfCacheOverflows() {
        run(UnrolledNode.create(), 1, 2, 3, 4);
        run(SharedGuardNode.create(), 1, 1);
        run(Fixtures.create(LibraryNode.class), 1, "a");
        assertThat(overflows()).containsExactly(0L, 0L, 0L);
        run(UnrolledNode.create(), 1, 2, 3, 4, 5);
        run(SharedGuardNode.create(), 1, 2);
        run(Fixtures.create(LibraryNode.class), 1, "a", 0.5, 1L);
        assertThat(overflows()).containsExactly(1L, 1L, 1L);
        TestNodesFactory.LimitedNodeGen.create(1).execute(1L);
        assertThat(of(LimitedNode.class, "doNoRoom").overflows()).isEqualTo(1);
    }

    @Test
    void aHistoryIsCappedButItsCountsAreNot() {
        LimitedNode node = TestNodesFactory.LimitedNodeGen.create(100);
        IntStream.range(0, 100).forEach(node::execute);
        List<NodeEvent> history = recording.of(node).history();
        assertThat(history).hasSize(33);
        assertThat(history.get(16)).hasToString("... 68 more events");
        assertThat(history.get(32)).hasToString("doCached added cache entry 100 for <int>");
        assertThat(recording.of(node).respecializations()).isEqualTo(99);
    }

    @Test
    void sitesNameTheirGuestSource() {
        run(in("mono", "a.txt", "f(x)", InlineCacheNode.create()), 1, 1);
        run(in("poly", "a.txt", "g(x)", InlineCacheNode.create()), 1, 2);
        run(
                in("mega", Path.of("lib/b.txt").toAbsolutePath().toString(), "h(x)", InlineCacheNode.create()),
                1,
                "a",
                "b");
        Map<Site, Usage> sites =
                recording.histogram().only(InlineCacheNode.class).nodes().get(0).sites();
        Site megamorphic = new Site("lib/b.txt", "mega", 1, "h(x)", true);
        assertThat(sites).containsOnlyKeys(new Site("a.txt", "poly", 1, "g(x)", false), megamorphic);
        assertThat(sites.get(megamorphic).bySpecialization().get("doGeneric").executions())
                .isEqualTo(2);
    }

    private List<Long> overflows() {
        return List.of(
                of(UnrolledNode.class, "doCached").overflows(),
                of(SharedGuardNode.class, "doPositive").overflows(),
                of(LibraryNode.class, "doAny").overflows());
    }

    private SpecializationData of(Class<?> type, String name) {
        return recording.histogram().specialization(type, name);
    }
}
