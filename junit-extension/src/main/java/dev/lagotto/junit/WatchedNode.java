package dev.lagotto.junit;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import dev.lagotto.assertions.DrivenNode;
import dev.lagotto.introspection.InlinedNode;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.host.Exercise;
import dev.lagotto.introspection.internal.host.Mount;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A {@link NodeUnderTest}, and its state when the test got it. */
final class WatchedNode {
    final Slot slot;
    private final String name;
    private final List<Runnable> marks = new ArrayList<>();
    private NodeSnapshot start;

    /** What the slot held at the start. A library comes wrapped, so that need not be the node that was read. */
    private @Nullable Object held;

    private WatchedNode(Slot slot, String name) {
        this.slot = slot;
        this.name = name;
        this.start = snapshotOf(slot, name);
        this.held = slot.get();
    }

    static WatchedNode fill(Slot slot, NodeUnderTest annotation, List<Object> testInstances) {
        Object made = null;
        if (slot.needsValue()) {
            made = annotation.factory().isEmpty()
                    ? GeneratedFactory.create(slot.type(), slot.genericType())
                    : NamedFactory.call(annotation.factory(), slot.type(), testInstances);
        }
        slot.fill(made);
        slot.refuseUnused(annotation.factory());
        WatchedNode watched = new WatchedNode(slot, annotation.name().isEmpty() ? slot.name() : annotation.name());
        if (slot.get() instanceof Node node) {
            if (Mount.isItsRoot(node.getRootNode())) {
                throw new MisuseException("the @NodeUnderTest " + watched.label() + " is not fresh: Lagotto has adopted"
                        + " it before. Name a factory that makes a new node each time.");
            }
            watched.adopt(node);
        }
        return watched;
    }

    /** A root that the node brought along is marked, so that an overflow under it is no site either. */
    private void adopt(Node node) {
        Mount.adopt(node);
        RootNode root = node.getRootNode();
        if (root != null && !Mount.isItsRoot(root)) {
            marks.add(Exercise.under(root));
        }
    }

    void release() {
        for (Runnable unmark : marks) {
            unmark.run();
        }
    }

    WatchedNode fromNow() {
        return new WatchedNode(slot, name);
    }

    void adoptIfAssigned() {
        if (slot.get() instanceof Node node && node != held && NodeSnapshot.canRead(node)) {
            adopt(node);
            start = NodeSnapshot.of(node);
            held = node;
        }
    }

    NodeSnapshot snapshot() {
        return snapshotOf(slot, name);
    }

    private static NodeSnapshot snapshotOf(Slot slot, String name) {
        Object value = slot.get();
        if (value instanceof Node node) {
            return NodeSnapshot.of(node);
        } else if (value instanceof InlinedNode<?> inlined) {
            return inlined.snapshot();
        } else if (value instanceof DrivenNode<?> driven) {
            return driven.snapshot();
        }
        throw new MisuseException("the @NodeUnderTest " + name + " is "
                + (value == null ? "null" : "a " + value.getClass().getName()) + "; it must hold a DSL node");
    }

    boolean hasName(String wanted) {
        return name.equals(wanted);
    }

    String className() {
        return start.nodeClass().getSimpleName();
    }

    /** "left (AddNode)" */
    String label() {
        return name.isEmpty() ? className() : name + " (" + className() + ")";
    }

    NodeResult outcome() {
        try {
            NodeSnapshot end = snapshot();
            return NodeResult.of(label(), slot.get() == held ? start : null, end);
        } catch (MisuseException unreadable) {
            // A node that replaced itself is no failure of a test that expects nothing of it.
            return NodeResult.unknown(label(), String.valueOf(unreadable.getMessage()));
        }
    }
}
