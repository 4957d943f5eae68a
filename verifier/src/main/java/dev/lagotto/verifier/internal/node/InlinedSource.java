package dev.lagotto.verifier.internal.node;

import com.oracle.truffle.api.dsl.InlineSupport;
import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.catalog.NodeDriver;
import dev.lagotto.introspection.internal.reflect.Reflection;
import dev.lagotto.verifier.Inlined;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An inlined node has no state of its own, so a fresh one is a copy of an unused inline target. */
final class InlinedSource extends NodeSource {
    private final Node inlined;
    private final Class<?> targetClass;

    InlinedSource(InlinedNode<?> unused, @Nullable NodeDriver driver) {
        super(unused.target()::deepCopy, driver);
        inlined = unused.node();
        targetClass = unused.target().getClass();
    }

    @Override
    public boolean isGenerated(Class<?> type) {
        return type == targetClass || super.isGenerated(type);
    }

    @Override
    public boolean holdsStateBits(Field field) {
        if (field.getDeclaringClass() != targetClass) {
            return super.holdsStateBits(field);
        }
        for (Field slot : inlined.getClass().getDeclaredFields()) {
            if (Reflection.valueOf(inlined, slot.getName()) instanceof InlineSupport.StateField bits
                    && field.getName().equals(Reflection.valueOf(bits, "name"))) {
                return true;
            }
        }
        return false;
    }

    @Override
    Node executed(Node held) {
        return held.getClass() == targetClass ? inlined : held;
    }

    @Override
    Object receiver(Node held) {
        return driver() != null ? held : new Inlined<>(executed(held), held);
    }

    @Override
    List<NodeSnapshot> snapshots(Node held) {
        List<NodeSnapshot> snapshots = new ArrayList<>(List.of(NodeSnapshot.of(held, inlined)));
        for (int i = 0; i < snapshots.size(); i++) {
            snapshots.addAll(snapshots.get(i).cachedNodes());
        }
        return snapshots;
    }
}
