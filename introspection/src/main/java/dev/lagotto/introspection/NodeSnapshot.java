package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.introspection.internal.access.Instructions.Operation;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.Specialization;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The state of one DSL node at one moment, with that of the nodes it caches. A snapshot is immutable, and taking one
 * runs none of the node's code. It holds the node and its cached values, weak ones too, for as long as you hold it.
 *
 * <p>A question that has no true answer throws {@link MisuseException}.
 */
public final class NodeSnapshot {
    final NodeState state;

    /** Set once, by {@link Nesting}, before the snapshot is handed out. */
    List<Part> parts = List.of();

    /** Made on demand for a node that was read on its own. */
    private @Nullable Place place;

    NodeSnapshot(NodeState state, @Nullable Place place) {
        this.state = state;
        this.place = place;
    }

    /**
     * Reads a node. An instrumentation wrapper stands for the node that it wraps.
     *
     * @param node a cached DSL node, or a cached library
     * @return its state now
     * @throws MisuseException if the node is null, hand-written, uncached, inlined, or replaced in its tree
     */
    public static NodeSnapshot of(Node node) {
        return complete(Subjects.read(node), null);
    }

    /**
     * Reads an inlined node. {@link #cachedNode(String, String)} does so without a target.
     *
     * @param inlineTarget the node that its execute methods are given
     * @param inlinedNode the inlined node
     * @return its state now
     * @throws MisuseException if the target cannot hold that node's state
     */
    public static NodeSnapshot of(Node inlineTarget, Node inlinedNode) {
        return complete(Subjects.read(inlineTarget, inlinedNode), null);
    }

    private static NodeSnapshot complete(NodeState state, @Nullable Place place) {
        NodeSnapshot snapshot = new NodeSnapshot(state, place);
        if (state.nests()) {
            new Nesting(new ArrayList<>()).readBelow(snapshot);
        }
        return snapshot;
    }

    /**
     * {@return whether {@link #of(Node)} can read the node}
     *
     * @param node any node, or null
     */
    public static boolean canRead(@Nullable Node node) {
        return whyUnreadable(node).isEmpty();
    }

    /**
     * {@return why {@link #of(Node)} would refuse the node, or nothing if it would not}
     *
     * @param node any node, or null
     */
    public static Optional<String> whyUnreadable(@Nullable Node node) {
        try {
            complete(Subjects.read(node), null);
            return Optional.empty();
        } catch (MisuseException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /** {@return a new snapshot of the same node} */
    public NodeSnapshot retake() {
        if (place == null || place.parent == null) {
            return complete(
                    isInlined() ? state.accessor.read(state.node, state.target) : Subjects.read(state.node), place);
        }
        Operation operation = operation();
        return complete(operation != null ? operation.read() : state.accessor.read(state.node, state.target), place);
    }

    /** {@return the node that was read} */
    public Node node() {
        return state.node;
    }

    /** {@return the node that holds the state of an inlined node, or null if this one is not inlined} */
    public @Nullable Node inlineTarget() {
        return isInlined() ? state.target : null;
    }

    /** {@return the class that declares the specializations, not the generated one; for a library, its receiver's} */
    public Class<?> nodeClass() {
        return state.accessor.nodeClass;
    }

    /** {@return one state per declared method, in DSL order, with the fallback last and no boxing overload} */
    public List<SpecializationState> specializations() {
        List<SpecializationState> states = new ArrayList<>();
        for (Specialization specialization : state.accessor.specializations.listed()) {
            states.add(new SpecializationState(this, specialization));
        }
        return Collections.unmodifiableList(states);
    }

    /** {@return the names of the active specializations, in DSL order} */
    public List<String> active() {
        List<String> names = new ArrayList<>();
        for (Specialization specialization : state.accessor.specializations.listed()) {
            if (state.isActive(specialization.index)) {
                names.add(specialization.name());
            }
        }
        return Collections.unmodifiableList(names);
    }

    /**
     * {@return the state of one specialization}
     *
     * @param name its method's name. An overload adds the simple names of all its parameter types, as in
     *     {@code doIt(int)}. In a message class it may start with that class, as in {@code ReadMember.doCached}.
     */
    public SpecializationState specialization(String name) {
        return new SpecializationState(this, state.accessor.specializations.named(name));
    }

    /**
     * {@return the snapshot of a cached node in the oldest live entry, whether it is inlined, shared or plain}
     *
     * @param specialization the specialization that caches it
     * @param parameter the name of its parameter
     */
    public NodeSnapshot cachedNode(String specialization, String parameter) {
        return cachedNode(specialization, parameter, 0);
    }

    /**
     * {@return the snapshot of a cached node, whether it is inlined, shared or plain}
     *
     * @param specialization the specialization that caches it
     * @param parameter the name of its parameter
     * @param entry which live entry, where 0 is the oldest
     */
    public NodeSnapshot cachedNode(String specialization, String parameter, int entry) {
        return new SpecializationState(this, state.accessor.specializations.declared(specialization))
                .cachedNode(parameter, entry);
    }

    /** {@return the DSL nodes that this node's live entries cache, each once} */
    public List<NodeSnapshot> cachedNodes() {
        List<NodeSnapshot> nodes = new ArrayList<>();
        for (Part part : parts) {
            if (part.first() && part.node() != null) {
                nodes.add(part.node());
            }
        }
        return Collections.unmodifiableList(nodes);
    }

    /** {@return whether the node keeps no state, so that its specialization is listed as active before it ever ran} */
    public boolean isStateless() {
        return state.accessor.specializations.isStateless();
    }

    /** {@return how many cases the node handles} */
    public Morphism morphism() {
        return state.morphism();
    }

    /** {@return the node's raw state words, whose only use is to compare them with others of the same class} */
    public int[] stateBits() {
        return state.words();
    }

    /**
     * {@return what happened between two snapshots}
     *
     * @param earlier a snapshot of the same node
     */
    public NodeChanges changesSince(NodeSnapshot earlier) {
        return NodeChanges.between(earlier, this);
    }

    /** {@return the way here from the top of the snapshot, such as {@code fib/AddNode[1]/doCached[0].kind}} */
    public String path() {
        return place().path();
    }

    /** {@return the name of the node's root, which is asked for it now; null if there is none} */
    public @Nullable String rootName() {
        return place().rootName();
    }

    /** {@return the node's guest source or that of the nearest node above it, which are asked for it now} */
    public @Nullable SourceSection sourceSection() {
        return place().sourceSection();
    }

    /**
     * {@return the whole node as a table, with its entries and the nodes that they cache}
     *
     * @param marked the names of the specializations to point at
     */
    public String describe(Set<String> marked) {
        return SnapshotText.of(this, marked);
    }

    /** The whole node as a table. */
    @Override
    public String toString() {
        return describe(Set.of());
    }

    String name() {
        return state.accessor.declaration.simpleName();
    }

    @Nullable
    Operation operation() {
        return place == null ? null : place.operation();
    }

    Place place() {
        if (place == null) {
            place = new Place(state.target, state.target.getRootNode());
        }
        return place;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isInlined() {
        return state.target != state.node;
    }
}
