package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Basics.KindNode;
import dev.lagotto.fixtures.Expressions.AddNode;
import dev.lagotto.fixtures.Expressions.ArgumentNode;
import dev.lagotto.fixtures.Expressions.ExpressionNode;
import dev.lagotto.fixtures.HandWrittenNode;
import java.util.Arrays;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The time limits only tell linear from quadratic: they are many times what is needed. */
@Timeout(60)
class LargeTreesTest {
    @Test
    void aMillionNodes() {
        Node[] leaves = new Node[1_000_000];
        Arrays.setAll(leaves, index -> KindNode.create());
        Node tree = adopt(new HandWrittenNode(leaves));
        TreeSnapshot before = TreeSnapshot.of(tree);
        ((KindNode) leaves[765_432]).execute(1);

        assertThat(before.nodes().size()).isEqualTo(leaves.length);
        assertThat(before.retake().changesSince(before).changed())
                .extracting(change -> change.after().node())
                .containsExactly(leaves[765_432]);
    }

    @Test
    void tenThousandDeepOnASmallStack() throws Exception {
        AddNode innermost = AddNode.ofArguments();
        ExpressionNode[] top = {innermost};
        for (int depth = 1; depth < 10_000; depth++) {
            top[0] = AddNode.create(top[0], new ArgumentNode(0));
        }
        // Truffle adopts recursively.
        onStackOf(256 << 20, () -> adopt(top[0]));

        onStackOf(256 << 10, () -> {
            TreeSnapshot before = TreeSnapshot.of(top[0]);
            innermost.executeWith(1, 2);
            TreeChanges changes = before.retake().changesSince(before);
            assertThat(before.inRoot("test").nodes().size()).isEqualTo(10_000);
            assertThat(before.atLine(1).nodes()).isEmpty();
            assertThat(changes.changed()).hasSize(1);
            assertThat(changes.changed().get(0).after().path()).isNotEmpty();
            assertThat(changes.toString()).contains("activated doInts").hasSizeLessThan(2_000);
        });
    }

    private static void onStackOf(long bytes, Runnable action) throws Exception {
        FutureTask<?> task = new FutureTask<>(action, null);
        new Thread(null, task, "sized stack", bytes).start();
        task.get();
    }
}
