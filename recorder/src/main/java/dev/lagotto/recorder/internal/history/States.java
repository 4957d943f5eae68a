package dev.lagotto.recorder.internal.history;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.internal.access.Instructions;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.keys.Caller;
import dev.lagotto.recorder.internal.keys.CountedSpecialization;
import dev.lagotto.recorder.internal.keys.CountedType;
import dev.lagotto.recorder.internal.scope.Headroom;
import dev.lagotto.recorder.internal.scope.ProbedNode;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Asks the model for the state of a node, so that a recording says of it what a snapshot would. */
public final class States {
    /** Why the state of a generated class could not be read, by its name. */
    private static final Map<String, Uncounted> UNREADABLE = new ConcurrentHashMap<>();

    /** The facts that events need. Specializations go by their index in the {@link CountedType}. */
    static final class State {
        /** The number of instances of each active specialization. */
        final Map<Integer, Integer> active = new TreeMap<>();
        /** The active specializations that make the node megamorphic. */
        final BitSet slow = new BitSet(0);
        /** The caches that would pass an input to the subject's specialization without reporting polymorphism. */
        final BitSet silentCaches = new BitSet(0);

        Morphism morphism = Morphism.STATELESS;
        int casts;

        boolean isSet() {
            return morphism != Morphism.UNINITIALIZED;
        }
    }

    private States() {}

    /** The classes whose sites and transitions are unknown, since their state could not be read. */
    public static Collection<Uncounted> unreadable() {
        return UNREADABLE.values();
    }

    /**
     * Null if the node has no state of its own, or if that cannot be read, which is then reported.
     *
     * @param withReports whether to work out {@link State#silentCaches}
     */
    static @Nullable State read(ProbedNode subject, boolean withReports) {
        Node node = subject.inlined == null ? subject.holder : subject.inlined;
        if (subject.call.isUncached() || UNREADABLE.containsKey(node.getClass().getName())) {
            return null;
        }
        State state = new State();
        Headroom.run(new Runnable() {
            @Override
            public void run() {
                try {
                    fill(state, subject, node, withReports);
                } catch (RuntimeException | LinkageError | AssertionError e) {
                    state.morphism = Morphism.STATELESS;
                    report(subject, node, e);
                }
            }
        });
        return state.morphism == Morphism.STATELESS ? null : state;
    }

    private static void fill(State state, ProbedNode subject, Node node, boolean withReports) {
        NodeState read = stateOf(subject, node);
        if (read == null) {
            return;
        }
        List<CountedSpecialization> own = subject.specialization().type.specializations;
        int taker = -1;
        // An export also lists the messages that it inherits, which count for another class.
        for (var listed : read.accessor.specializations.listed()) {
            int index = listed.declared.index();
            if (isSame(listed.declared, own)) {
                taker = index == subject.specialization().index ? listed.index : taker;
                int instances = read.instances(listed.index);
                if (instances > 0) {
                    state.active.put(index, instances);
                    state.slow.set(index, own.get(index).isGeneric || read.runsUncachedLibrary(listed.index));
                    for (List<Class<?>> seen : read.implicitCasts(listed.index).values()) {
                        state.casts += seen.size();
                    }
                }
            }
        }
        for (var listed : read.accessor.specializations.listed()) {
            if (withReports && taker >= 0 && listed.cache() != null && isSame(listed.declared, own)) {
                state.silentCaches.set(listed.declared.index(), !listed.reportsOverflowTo(taker));
            }
        }
        state.morphism = read.morphism();
    }

    @SuppressWarnings("ReferenceEquality")
    private static @Nullable NodeState stateOf(ProbedNode subject, Node node) {
        if (subject.call.caller == Caller.SHARED_OPERATION) {
            return Instructions.read(subject.holder, subject.bci());
        }
        NodeType type = NodeType.of(node);
        if (!type.hasAccessor() || !type.accessor().keepsStateInInstruction()) {
            return type.hasAccessor() ? NodeState.read(node, subject.holder) : null;
        }
        // An operation may have a node for what it caches, and still keep its bits in the instruction.
        NodeState read = Instructions.read(node.getParent(), subject.bci());
        if (read == null || read.node != node) {
            throw new MisuseException("its instruction is no longer at index " + subject.bci());
        }
        return read;
    }

    private static boolean isSame(SpecializationDeclaration declared, List<CountedSpecialization> own) {
        CountedSpecialization candidate = declared.index() < own.size() ? own.get(declared.index()) : null;
        return candidate != null
                && candidate.name().equals(declared.name())
                && candidate.declared.owner().equals(declared.owner());
    }

    private static void report(ProbedNode subject, Node node, Throwable cause) {
        String name = node.getClass().getName();
        String reason = "its state could not be read, so its sites and transitions are unknown: "
                + (cause instanceof MisuseException ? cause.getMessage() : cause.toString());
        UNREADABLE.put(
                name, new Uncounted(name, subject.specialization().type.id.className(), reason, false));
    }
}
