package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Inputs;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ConcurrentExecutionTest {
    private record Round(Node tree, List<Node> nodes) {}

    /** Nodes change only while they are young, so each round makes new ones. */
    @Test
    @Timeout(60)
    void aSnapshotTakenWhileNodesSpecializeIsWhole() throws Exception {
        AtomicReference<Round> current = new AtomicReference<>(newRound());
        AtomicBoolean stop = new AtomicBoolean();
        CompletableFuture<Void> executing = CompletableFuture.runAsync(
                () -> {
                    for (int seed = 0; !stop.get(); seed++) {
                        current.set(newRound());
                        execute(current.get(), new Inputs(seed));
                    }
                },
                task -> new Thread(task).start());
        try {
            for (int look = 0; look < 1_500 && !executing.isDone(); look++) {
                TreeSnapshot before = TreeSnapshot.of(current.get().tree());
                before.nodes().forEach(ConcurrentExecutionTest::assertWhole);
                assertThat(before.retake().changesSince(before).toString()).isNotEmpty();
            }
        } finally {
            stop.set(true);
            executing.get();
        }
    }

    private static void assertWhole(NodeSnapshot snapshot) {
        for (SpecializationState state : snapshot.specializations()) {
            assertThat(state.isActive()).isEqualTo(state.instances() > 0);
            for (int entry = 0; entry < state.instances() && !state.runsUncachedLibrary(); entry++) {
                assertThat(state.cached(entry).keySet()).containsExactlyElementsOf(state.cachedParameters());
            }
        }
    }

    private static Round newRound() {
        List<Node> nodes =
                Fixtures.witnessClasses().stream().<Node>map(Fixtures::create).toList();
        return new Round(adopt(new HandWrittenNode(nodes.toArray(Node[]::new))), nodes);
    }

    private static void execute(Round round, Inputs inputs) {
        try {
            for (int step = 0; step < 10; step++) {
                for (Node node : round.nodes()) {
                    Driver.execute(node, inputs.next());
                }
                inputs.age();
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
