package dev.lagotto.introspection;

import static dev.lagotto.fixtures.Fixtures.adopt;
import static org.assertj.core.api.Assertions.assertThat;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.fixtures.Caches.NestingNode;
import dev.lagotto.fixtures.Key;
import dev.lagotto.fixtures.Lifetimes.AssumptionNode;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.introspection.oracle.Driver;
import dev.lagotto.introspection.oracle.FixtureLoader;
import dev.lagotto.introspection.oracle.Garbage;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import org.graalvm.polyglot.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Once the user drops a snapshot, Lagotto holds nothing of the user's. */
class RetentionTest {
    @ParameterizedTest(name = "after {0} looks")
    @ValueSource(ints = {1, GeneratedAccessorTest.ENOUGH_LOOKS})
    void notACachedValue(int looks) {
        Garbage.assertCollected(lookAtCachedKey(looks));
    }

    @ParameterizedTest(name = "after {0} looks")
    @ValueSource(ints = {1, GeneratedAccessorTest.ENOUGH_LOOKS})
    void notTheClassLoaderOfALanguage(int looks) throws ReflectiveOperationException {
        Garbage.assertCollected(lookAtNodeOfNewLoader(looks));
    }

    @Test
    void notAContext() {
        Garbage.assertCollected(lookAtNodeOfClosedContext());
    }

    private static Reference<Key> lookAtCachedKey(int looks) {
        Key key = new Key("cached");
        AssumptionNode node = adopt(AssumptionNode.create());
        node.execute(key);
        look(node, looks);
        return new WeakReference<>(key);
    }

    private static Reference<ClassLoader> lookAtNodeOfNewLoader(int looks) throws ReflectiveOperationException {
        FixtureLoader loader = FixtureLoader.ofBuiltFixtures();
        Node node = loader.create(NestingNode.class);
        Driver.execute(node, 1);
        look(node, looks);
        Object reader = Reflection.valueOf(NodeType.of(node).accessor(), "fields");
        assertThat(reader.getClass().isHidden()).as("read by a generated class").isEqualTo(looks > 1);
        return new WeakReference<>(loader);
    }

    private static Reference<Node> lookAtNodeOfClosedContext() {
        try (Context context = Context.create("js")) {
            context.eval("js", "function add(a, b) { return a + b; } add(1, 2)");
            return new WeakReference<>(
                    TreeSnapshot.of(context).ofClass("JSAddNode").nodes().get(0).node());
        }
    }

    private static void look(Node node, int times) {
        for (int look = 0; look < times; look++) {
            assertThat(NodeSnapshot.of(node).active()).containsExactly("doCached");
        }
        assertThat(TreeSnapshot.of(node).nodes().get(0).toString()).contains("doCached");
    }
}
