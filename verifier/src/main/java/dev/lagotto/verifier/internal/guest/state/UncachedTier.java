package dev.lagotto.verifier.internal.guest.state;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.internal.access.Instructions;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.reflect.Reflection;

/** The tier in which a Bytecode DSL function starts. It has no nodes, so nothing in it can specialize. */
public final class UncachedTier {
    private UncachedTier() {}

    public static boolean runs(Node node) {
        return node.getClass().getSimpleName().contains("BytecodeNode")
                && NodeType.of(node).category == NodeType.Category.BYTECODE
                && Instructions.isUncached(node);
    }

    /** Makes the next call run cached. By reflection, since Truffle 23 has no Bytecode DSL. */
    public static void leave(Node bytecodeNode) {
        try {
            Reflection.opened(bytecodeNode.getClass().getMethod("setUncachedThreshold", int.class))
                    .invoke(bytecodeNode, 0);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this Truffle's Bytecode DSL has no BytecodeNode.setUncachedThreshold", e);
        }
    }
}
