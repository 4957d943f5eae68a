package dev.lagotto.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.lagotto.examples.nodes.AddNode;
import dev.lagotto.examples.nodes.NegateNode;
import dev.lagotto.examples.nodes.ToTextNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.junit.NodeUnderTest;
import dev.lagotto.junit.SpecializationTest;
import java.util.List;
import java.util.Map;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.junit.jupiter.api.Test;

/** Snapshots on their own, with no assertion library on top. */
@SpecializationTest
class SnapshotExampleTest {
    @Test
    void oneNode(@NodeUnderTest NegateNode node) {
        node.execute(1);
        NodeSnapshot first = NodeSnapshot.of(node);
        assertEquals(List.of("doInt"), first.active());
        assertEquals(Map.of("cachedValue", 1), first.specialization("doInt").cached(0));

        node.execute(2);
        NodeSnapshot second = NodeSnapshot.of(node);
        assertEquals(List.of("doGeneric"), second.specialization("doInt").replacedBy());
        assertEquals(Morphism.MEGAMORPHIC, second.morphism());
        assertEquals(List.of("doInt"), second.changesSince(first).replaced());
    }

    @Test
    void aNodeInlinedInAnother(@NodeUnderTest AddNode add) {
        add.execute("a", 1);
        NodeSnapshot right = NodeSnapshot.of(add).cachedNode("doString", "rightText");
        assertEquals(List.of("doNumber"), right.active());
    }

    @Test
    void anInlinedNodeOnItsOwn() {
        InlinedNode<ToTextNode> toText = InlinedNode.create(ToTextNode.class);
        toText.node().execute(toText.target(), "a");
        assertEquals(List.of("doString"), toText.snapshot().active());
    }

    @Test
    void aWholeProgram() {
        try (Context context = Context.create("js")) {
            Value twice = context.eval("js", "(function twice(x) { return x + x; })");
            twice.execute(1);

            TreeSnapshot warm = TreeSnapshot.of(context).inRoot("twice");
            NodeSnapshot plus = warm.ofClass("JSAddNode").nodes().get(0);
            assertEquals("x + x", plus.sourceSection().getCharacters().toString());

            twice.execute(2);
            assertTrue(warm.retake().changesSince(warm).isEmpty());
        }
    }
}
