package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.List;

/** What is active in a node. A stateless node cannot tell, so a recording answers for it, or nobody does. */
final class Activity {
    private Activity() {}

    static boolean isActive(NodeSnapshot node, SpecializationState specialization) {
        return node.isStateless() ? ran(node) : specialization.isActive();
    }

    static int instances(NodeSnapshot node, SpecializationState specialization) {
        return node.isStateless() && !ran(node) ? 0 : specialization.instances();
    }

    static List<String> active(NodeSnapshot node) {
        return node.isStateless() && !ran(node) ? List.of() : node.active();
    }

    static Morphism morphism(NodeSnapshot node) {
        if (node.isStateless()) {
            return ran(node) ? Morphism.MONOMORPHIC : Morphism.UNINITIALIZED;
        }
        return node.morphism();
    }

    private static boolean ran(NodeSnapshot stateless) {
        String problem = stateless.nodeClass().getSimpleName()
                + " has one specialization and no state, so it cannot tell whether it ran. Check its result instead,";
        return Records.require(stateless, problem).executions() > 0;
    }
}
