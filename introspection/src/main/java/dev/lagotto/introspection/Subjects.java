package dev.lagotto.introspection;

import com.oracle.truffle.api.instrumentation.InstrumentableNode.WrapperNode;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Libraries;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.access.NodeType.Category;
import dev.lagotto.introspection.internal.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the node that a user hands in, or says why it has no state to read. */
final class Subjects {
    private Subjects() {}

    static NodeState read(@Nullable Node node) {
        if (node == null) {
            throw new MisuseException("the node is null; create it first, such as with MyNodeGen.create()");
        }
        NodeType type = NodeType.of(node);
        if (type.category != Category.CACHED) {
            return readUnusual(node, type);
        }
        Replacement.check(node);
        return type.accessor().read(node, node);
    }

    static NodeState read(@Nullable Node target, @Nullable Node node) {
        if (node == null || NodeType.of(node).category != Category.INLINED) {
            // Generated code ignores the target of a node that is not inlined, too.
            return read(node);
        }
        return NodeState.read(node, InlineTargets.checked(target, node));
    }

    private static NodeState readUnusual(Node node, NodeType type) {
        if (node instanceof WrapperNode wrapper) {
            return read(wrapper.getDelegateNode());
        }
        String name = nameOf(node);
        if (type.category == Category.OPERATION && !type.accessor().keepsStateInInstruction()) {
            return type.accessor().read(node, node);
        }
        if (type.category == Category.LIBRARY) {
            List<Node> exports = Libraries.exportsBehind(node);
            if (exports.size() == 1 && !node.getClass().getName().contains("Dispatch")) {
                return read(exports.get(0));
            }
        }
        throw new MisuseException(
                switch (type.category) {
                    case INLINED ->
                        name + " is inlined, so its state is in another node; use cachedNode(...) on the"
                                + " node that inlines it, or NodeSnapshot.of(inlineTarget, node)";
                    case UNCACHED -> name + " is uncached, so it has no state; test the cached version, from create()";
                    case OPERATION ->
                        name + " keeps its state in each instruction that runs it; use TreeSnapshot.of(root)";
                    case LIBRARY ->
                        name + " is an uncached or dispatching library, so it has no state of its own; test one"
                                + " from LibraryFactory.create(receiver), or use TreeSnapshot.of(library)";
                    case CACHE_ENTRY -> name + " is a cache entry; pass the node that owns it";
                    default ->
                        name + " is not a DSL node: no @Specialization generated it; for the DSL nodes below it,"
                                + " use TreeSnapshot.of(node)";
                });
    }

    /** The class that the user wrote, where the node's own class is generated from it. */
    static String nameOf(Node node) {
        NodeType type = NodeType.of(node);
        Class<?> named = type.hasAccessor() ? type.accessor().nodeClass : node.getClass();
        return Names.simple((type.category == Category.UNCACHED ? named.getSuperclass() : named).getName());
    }
}
