package dev.lagotto.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import dev.lagotto.recorder.Histogram;
import dev.lagotto.recorder.Recording;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What takes the place of Truffle's Introspection and SpecializationStatistics. */
@SpecializationTest
class MigrationTest {
    @Test
    void aSnapshotInsteadOfIntrospection(@NodeUnderTest NegateNode node) {
        node.execute(7);
        SpecializationState doInt = NodeSnapshot.of(node).specialization("doInt");
        assertEquals(1, doInt.instances());
        assertEquals(Map.of("cachedValue", 7), doInt.cached(0));
    }

    @Test
    void aRecordingInsteadOfStatistics(@NodeUnderTest AddNode node) {
        try (Recording recording = Recording.forEnteredThreads();
                Recording.Entry entry = recording.enter()) {
            node.execute(1, 2);
            node.execute(Integer.MAX_VALUE, 1);
            Histogram histogram = recording.histogram();
            assertEquals(1, histogram.executions(AddNode.class, "doInt"));
            assertEquals(1, histogram.rewrites(AddNode.class, "doInt"));
        }
    }
}
