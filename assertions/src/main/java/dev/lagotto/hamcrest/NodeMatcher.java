package dev.lagotto.hamcrest;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import org.jspecify.annotations.Nullable;

/** Matches one node, live or as a snapshot. */
final class NodeMatcher<T> extends CheckMatcher<T, NodeSnapshot> {
    NodeMatcher(Check<NodeSnapshot> check) {
        super(check);
    }

    @Override
    NodeSnapshot subjectOf(@Nullable Object item) {
        if (item instanceof Node node) {
            return NodeSnapshot.of(node);
        } else if (item instanceof NodeSnapshot snapshot) {
            return snapshot;
        } else if (item instanceof InlinedNode<?> inlined) {
            return inlined.snapshot();
        } else if (item instanceof DrivenNode<?> driven) {
            return driven.snapshot();
        } else if (item instanceof TreeSnapshot) {
            throw new MisuseException("this matcher checks one node, and was given a TreeSnapshot;"
                    + " wrap it in everyNode(...), someNode(...) or noNode(...)");
        }
        throw wrongType(item, "a Node, a NodeSnapshot or an InlinedNode");
    }
}
