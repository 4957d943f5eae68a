package dev.lagotto.recorder.internal.probe;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.internal.access.NodeAccessor;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.NodeType;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The state of a node, as a snapshot would show it. Where that cannot be read, the node's events tell most of it. */
final class States {
    /**
     * The facts that events need.
     *
     * @param active the number of instances of each active specialization
     * @param isSet whether the node has ever specialized
     */
    record State(Map<Integer, Integer> active, boolean isSet, boolean polymorphic, boolean megamorphic) {}

    private States() {}

    /** Null if the node has no state of its own, or it cannot be read. */
    static @Nullable State read(Subject subject) {
        Specialization specialization = subject.call.specialization;
        if (subject.call.isUncached()
                || subject.call.caller == Caller.SHARED_OPERATION
                || specialization.type.unreadable
                || !(specialization.type.decoded || Headroom.exists())) {
            return null;
        }
        try {
            Node node = subject.inlined == null ? subject.holder : subject.inlined;
            NodeAccessor accessor = NodeType.of(node).accessor();
            specialization.type.decoded = true;
            // An export reads the messages of its own receiver class, not those that it inherits.
            return accessor.keepsStateInInstruction()
                            || !accessor.declaration.className().equals(specialization.type.id.className())
                    ? null
                    : of(accessor.read(node, subject.holder));
        } catch (RuntimeException | LinkageError e) {
            specialization.type.unreadable = true;
            return null;
        }
    }

    /** The state after a specialization, judged by the events alone. */
    static State infer(History before, History after, Specialization latest) {
        int instances = 0;
        for (var active : after.active.entrySet()) {
            String message =
                    latest.type.specializations.get(active.getKey()).declared.message();
            instances += Objects.equals(message, latest.declared.message()) ? active.getValue() : 0;
        }
        // Having no room, a specialization that runs all the same does so with an uncached library.
        boolean generic = latest.declared.isMegamorphic() || before.full.get(latest.index);
        for (int replaced : latest.declared.replaces()) {
            generic |= latest.type.specializations.get(replaced).hasLimit;
        }
        return new State(after.active, true, instances > 1, generic);
    }

    private static @Nullable State of(NodeState state) {
        Morphism morphism = state.morphism();
        Map<Integer, Integer> active = new TreeMap<>();
        for (var specialization : state.accessor.specializations.listed()) {
            if (state.isActive(specialization.index)) {
                active.put(specialization.index, state.instances(specialization.index));
            }
        }
        return morphism == Morphism.STATELESS
                ? null
                : new State(
                        active,
                        morphism != Morphism.UNINITIALIZED,
                        morphism == Morphism.POLYMORPHIC,
                        morphism == Morphism.MEGAMORPHIC);
    }
}
