package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Specialization;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Fixtures;
import dev.lagotto.fixtures.HandWrittenNode;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.Inputs;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ConcurrentExecutionTest {
    private record Round(Node tree, List<Node> nodes) {}

    @SuppressWarnings({"truffle", "unused"})
    abstract static class GrowingNode extends Node {
        abstract int execute(int value);

        @Specialization(guards = "value == seen", limit = "1000")
        int doCached(int value, @Cached("value") int seen, @Cached("negated(value)") int result) {
            return result;
        }

        static int negated(int value) {
            return -value;
        }
    }

    /** The cache is fed 1, 2, 3 and so on, so each true state is a run of those, between what has ended and begun. */
    @Test
    @Timeout(60)
    void aSnapshotOfAGrowingCacheIsAStateThatItWasIn() throws Exception {
        GrowingNode node = adopt(ConcurrentExecutionTestFactory.GrowingNodeGen.create());
        Semaphore turns = new Semaphore(0);
        AtomicInteger ended = new AtomicInteger();
        CompletableFuture<Void> executing = CompletableFuture.runAsync(
                () -> {
                    for (int value = 1; value <= 300; value++) {
                        turns.acquireUninterruptibly();
                        node.execute(value);
                        ended.set(value);
                    }
                },
                task -> new Thread(task).start());
        try {
            while (!executing.isDone()) {
                turns.release();
                int atLeast = ended.get();
                SpecializationState cache = NodeSnapshot.of(node).specialization("doCached");
                int atMost = ended.get() + 1;
                LockSupport.parkNanos(1);
                assertThat(cache.instances()).isBetween(atLeast, atMost);
                for (int entry = 0; entry < cache.instances(); entry += 1 + entry / 2) {
                    assertThat(cache.cached(entry)).isEqualTo(Map.of("seen", entry + 1, "result", -entry - 1));
                }
            }
        } finally {
            turns.release(300);
            executing.get();
        }
    }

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
                assertThat(before.changesSince(before)).hasToString("no change");
            }
        } finally {
            stop.set(true);
            executing.get();
        }
    }

    private static void assertWhole(NodeSnapshot snapshot) {
        for (SpecializationState state : snapshot.specializations()) {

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
