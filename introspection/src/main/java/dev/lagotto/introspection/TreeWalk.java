package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeUtil;
import com.oracle.truffle.api.nodes.NodeVisitor;
import dev.lagotto.introspection.internal.access.Instructions;
import dev.lagotto.introspection.internal.access.Instructions.Operation;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.access.NodeType.Category;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Reads every node below some roots, each once, parents first. It keeps its own stack, since trees can be deep. Hashing
 * a node costs more than reading it, so parent pointers prove that a node comes once wherever they can.
 */
@SuppressWarnings("ReferenceEquality")
final class TreeWalk implements NodeVisitor {
    private static final int MOST_SIBLINGS_TO_SCAN = 32;

    final List<NodeSnapshot> nodes = new ArrayList<>();
    final List<Place> handWritten = new ArrayList<>();
    final List<Place> bytecodeNodes = new ArrayList<>();

    private final Nesting nesting = new Nesting(nodes);
    private Place[] stack = new Place[64];
    private int depth;
    private Node[] children = new Node[16];
    private int childCount;

    /** Cached nodes that were read with their owner, until the walk reaches them as children. */
    private final IdentityHashMap<Node, Place> alreadyRead = new IdentityHashMap<>();

    /** Children that name another parent. The walk may reach them there too, so they come last. */
    private final List<Place> strays = new ArrayList<>();

    /** The nodes met that have no parent; and once the strays' turn has come, all nodes met. */
    private final Set<Node> seen = identitySet();

    private boolean hashAll;

    TreeWalk(List<? extends Node> tops) {
        for (Node top : tops) {
            if (seen.add(top)) {
                walk(new Place(top, top.getRootNode()));
            }
        }
        if (!strays.isEmpty()) {
            walkStrays();
        }
    }

    @Override
    public boolean visit(Node child) {
        if (childCount == children.length) {
            children = Arrays.copyOf(children, 2 * childCount);
        }
        children[childCount++] = child;
        return true;
    }

    private void push(Place place) {
        if (depth == stack.length) {
            stack = Arrays.copyOf(stack, 2 * depth);
        }
        stack[depth++] = place;
    }

    private void walk(Place top) {
        push(top);
        while (depth > 0) {
            Place place = stack[--depth];
            NodeType type = NodeType.of(place.node);
            if (type.category == Category.CACHED || type.category == Category.OPERATION) {
                read(type, place);
            } else if (type.category == Category.HAND_WRITTEN) {
                handWritten.add(place);
            } else if (type.category == Category.BYTECODE) {
                pushOperations(place);
            }
            if (!type.isLeaf()) {
                pushChildren(place);
            }
        }
    }

    private void read(NodeType type, Place place) {
        if (place.isCached()) {
            return;
        }
        Operation operation = place.operation();
        NodeState state = operation == null ? type.accessor().read(place.node, place.node) : operation.read();
        NodeSnapshot snapshot = new NodeSnapshot(state, place);
        nodes.add(snapshot);
        if (state.nests()) {
            int first = nodes.size();
            nesting.readBelow(snapshot);
            for (Iterator<NodeSnapshot> found = nodes.listIterator(first); found.hasNext(); ) {
                NodeSnapshot nested = found.next();
                boolean inlined = nested.inlineTarget() != null;
                if (!inlined && nested.node().getParent() != null) {
                    alreadyRead.put(nested.node(), nested.place());
                } else if (!inlined && !seen.add(nested.node())) {
                    // A library export with no state is one object for all who cache it.
                    found.remove();
                }
            }
        }
    }

    private void pushOperations(Place bytecode) {
        bytecodeNodes.add(bytecode);
        List<Operation> operations = Instructions.operations(bytecode.node);
        for (int i = operations.size() - 1; i >= 0; i--) {
            push(new Place(bytecode, operations.get(i).node, i, operations.get(i)));
        }
    }

    private void pushChildren(Place parent) {
        childCount = 0;
        NodeUtil.forEachChild(parent.node, this);
        Set<Node> siblings = childCount > MOST_SIBLINGS_TO_SCAN ? identitySet() : null;
        for (int i = childCount - 1; i >= 0; i--) {
            Node child = children[i];
            if (siblings != null ? !siblings.add(child) : occursBefore(child, i)) {
                continue;
            }
            Place read = alreadyRead.isEmpty() ? null : alreadyRead.remove(child);
            Node adopter = child.getParent();
            if (read != null) {
                push(read);
            } else if (hashAll || adopter == null) {
                if (seen.add(child)) {
                    push(new Place(parent, child, i, null));
                }
            } else if (adopter == parent.node) {
                push(new Place(parent, child, i, null));
            } else {
                strays.add(new Place(parent, child, i, null));
            }
        }
    }

    private boolean occursBefore(Node child, int index) {
        for (int i = 0; i < index; i++) {
            if (children[i] == child) {
                return true;
            }
        }
        return false;
    }

    private void walkStrays() {
        hashAll = true;
        nodes.forEach(snapshot -> seen.add(snapshot.node()));
        handWritten.forEach(place -> seen.add(place.node));
        bytecodeNodes.forEach(place -> seen.add(place.node));
        for (Place stray : strays) {
            if (seen.add(stray.node)) {
                walk(stray);
            }
        }
    }

    private static Set<Node> identitySet() {
        return Collections.newSetFromMap(new IdentityHashMap<>());
    }
}
