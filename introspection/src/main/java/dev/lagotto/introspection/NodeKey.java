package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.access.Instructions.Operation;
import org.jspecify.annotations.Nullable;

/** Tells whether two snapshots are of one node. It goes by identity, so that no user's {@code equals} runs. */
final class NodeKey {
    private final Object node;
    private final @Nullable Object holder;
    private final int bytecodeIndex;

    private NodeKey(Object node, @Nullable Object holder, int bytecodeIndex) {
        this.node = node;
        this.holder = holder;
        this.bytecodeIndex = bytecodeIndex;
    }

    static NodeKey of(NodeSnapshot snapshot) {
        Operation operation = snapshot.operation();
        // One unadopted node may serve every instruction of its operation.
        return operation != null && snapshot.node().getParent() == null
                ? new NodeKey(snapshot.node(), snapshot.place().root, operation.bytecodeIndex)
                : new NodeKey(snapshot.node(), snapshot.state.target, 0);
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof NodeKey key
                && node == key.node
                && holder == key.holder
                && bytecodeIndex == key.bytecodeIndex;
    }

    @Override
    public int hashCode() {
        return (System.identityHashCode(node) * 31 + System.identityHashCode(holder)) * 31 + bytecodeIndex;
    }
}
