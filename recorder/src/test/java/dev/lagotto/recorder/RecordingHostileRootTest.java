package dev.lagotto.recorder;

import static dev.lagotto.recorder.TestNodes.run;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.recorder.TestNodes.SourceRoot;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.Stats;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Whatever a language does when it is asked for a name, the program runs as without a recording. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordingHostileRootTest {
    private final Recording recording = Recording.start();
    private final KindNode node = KindNode.create();

    @AfterEach
    void close() {
        recording.close();
    }

    @Test
    void itThrowsAnError() {
        assertRunsAsUsual(() -> {
            throw new OutOfMemoryError("not really");
        });
    }

    @Test
    void itRecursesForEver() {
        assertRunsAsUsual(this::recurse);
    }

    @Test
    void itRunsTheNode() {
        assertRunsAsUsual(() -> (String) node.execute("another type"));
    }

    @Test
    void itBlocks() {
        CountDownLatch never = new CountDownLatch(1);
        try {
            assertRunsAsUsual(() -> {
                try {
                    never.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
                return "late";
            });
            run(TestNodes.in("next", "b.txt", "y", KindNode.create()), 1);
            assertThat(recording
                            .histogram()
                            .groupBy(Grouping.ROOT)
                            .group("next")
                            .total())
                    .isEqualTo(1);
        } finally {
            never.countDown();
        }
    }

    @SuppressWarnings("InfiniteRecursion")
    private String recurse() {
        return recurse() + "!";
    }

    private void assertRunsAsUsual(Supplier<String> name) {
        new SourceRoot(name, "a.txt", "x", node);
        assertThat(List.of(node.execute(1), node.execute(2))).containsOnly("doInt");
        assertThat(recording.histogram().specialization(KindNode.class, "doInt").stats())
                .isEqualTo(Stats.of(2, new Location("a.txt", "", 1, 1, 0, 1)));
        assertThat(recording.histogram().total()).isEqualTo(2);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doInt");
    }
}
