package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.recorder.NodeRecord;
import java.util.List;

/** What is active in a node. A stateless node cannot tell, so a recording answers for it, or nobody does. */
public final class Activity {
    private Activity() {}

    public static boolean isActive(NodeSnapshot node, SpecializationState specialization) {
        return node.isStateless() ? active(node).contains(specialization.name()) : specialization.isActive();
    }

    public static int instances(NodeSnapshot node, SpecializationState specialization) {
        return node.isStateless() && !isActive(node, specialization) ? 0 : specialization.instances();
    }

    public static List<String> active(NodeSnapshot node) {
        return node.isStateless() ? ran(node) : node.active();
    }

    public static Morphism morphism(NodeSnapshot node) {
        if (node.isStateless()) {
            return ran(node).isEmpty() ? Morphism.UNINITIALIZED : Morphism.MONOMORPHIC;
        }
        return node.morphism();
    }

    /** A stateless library lists a specialization for each message, so there can be several. */
    private static List<String> ran(NodeSnapshot stateless) {
        NodeRecord record = Records.require(
                stateless,
                stateless.nodeClass().getSimpleName()
                        + " keeps no state, so it cannot tell whether it ran. Check its result instead,");
        return stateless.active().stream()
                .filter(name -> record.executions(name) > 0)
                .toList();
    }
}
