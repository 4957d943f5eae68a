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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a language does when it is asked for a name or a section, the program runs as without a recording. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RecordingHostileRootTest {
    enum Question {
        NAME,
        SECTION;

        <T> T answer(Question hostile, Runnable mischief, T answer) {
            if (this == hostile) {
                mischief.run();
            }
            return answer;
        }
    }

    private final Recording recording = Recording.start();
    private final KindNode node = KindNode.create();

    @AfterEach
    void close() {
        recording.close();
    }

    @ParameterizedTest
    @EnumSource
    void itThrowsAnError(Question question) {
        assertRunsAsUsual(question, () -> {
            throw new OutOfMemoryError("not really");
        });
    }

    @ParameterizedTest
    @EnumSource
    void itRecursesForEver(Question question) {
        assertRunsAsUsual(question, this::recurse);
    }

    @ParameterizedTest
    @EnumSource
    void itRunsTheNode(Question question) {
        assertRunsAsUsual(question, () -> node.execute("another type"));
    }

    @ParameterizedTest
    @EnumSource
    void itBlocks(Question question) {
        CountDownLatch never = new CountDownLatch(1);
        try {
            assertRunsAsUsual(question, () -> {
                try {
                    never.await();
                } catch (InterruptedException e) {
                    throw new IllegalStateException(e);
                }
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

    private void assertRunsAsUsual(Question hostile, Runnable mischief) {
        new SourceRoot(
                () -> Question.NAME.answer(hostile, mischief, "main"),
                () -> Question.SECTION.answer(hostile, mischief, TestNodes.allOf("a.txt", "x")),
                node);
        Location rest =
                hostile == Question.NAME ? new Location("a.txt", "", 1, 1, 0, 1) : new Location("", "main", 0, 0, 0, 0);
        assertThat(List.of(node.execute(1), node.execute(2))).containsOnly("doInt");
        assertThat(recording.histogram().specialization(KindNode.class, "doInt").stats())
                .isEqualTo(Stats.of(2, rest));
        assertThat(recording.histogram().total()).isEqualTo(2);
        assertThat(NodeSnapshot.of(node).active()).containsExactly("doInt");
    }
}
