package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.introspection.internal.access.Instructions.Operation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a node was when it was read. Names and source sections come from users' code, so they wait until asked for. */
final class Place {
    final @Nullable Place parent;
    final Node node;
    final @Nullable RootNode root;

    /** The node's place among its siblings, or in the entries of {@link #step}; -1 at the top. */
    private final int ordinal;

    /** How the parent holds the node: a {@link Cached}, an {@link Operation}, or null for a plain child. */
    private final @Nullable Object step;

    @SuppressWarnings("NullableOptional") // Null until looked up.
    private @Nullable Optional<SourceSection> section;

    record Cached(String specialization, String parameter) {}

    /** The top of a snapshot. */
    Place(Node node, @Nullable RootNode root) {
        this.parent = null;
        this.node = node;
        this.root = root;
        this.ordinal = -1;
        this.step = null;
    }

    Place(Place parent, Node node, int ordinal, @Nullable Object step) {
        this.parent = parent;
        this.node = node;
        this.root = parent.root;
        this.ordinal = ordinal;
        this.step = step;
    }

    @Nullable
    Operation operation() {
        return step instanceof Operation operation ? operation : null;
    }

    boolean isCached() {
        return step instanceof Cached;
    }

    @Nullable
    String rootName() {
        return root == null ? null : root.getName();
    }

    String path() {
        Deque<String> segments = new ArrayDeque<>();
        for (Place place = this; place != null; place = place.parent) {
            segments.addFirst(place.segment());
        }
        return String.join("/", segments);
    }

    private String segment() {
        if (step instanceof Cached cached) {
            return cached.specialization() + "[" + ordinal + "]." + cached.parameter();
        }
        String name = Subjects.nameOf(node);
        if (step instanceof Operation operation) {
            return name + "@" + operation.bytecodeIndex;
        }
        String rootName = node instanceof RootNode ? rootName() : null;
        return parent != null ? name + "[" + ordinal + "]" : rootName == null || rootName.isEmpty() ? name : rootName;
    }

    /** The node's own section or the nearest one above it. Each place is asked once, so a deep tree stays linear. */
    @Nullable
    SourceSection sourceSection() {
        List<Place> asked = new ArrayList<>();
        Optional<SourceSection> found = Optional.empty();
        for (Place place = this; place != null && found.isEmpty(); place = place.parent) {
            if (place.section != null) {
                found = place.section;
                break;
            }
            asked.add(place);
            found = Optional.ofNullable(place.ownSection());
        }
        for (Place place : asked) {
            place.section = found;
        }
        return found.orElse(null);
    }

    private @Nullable SourceSection ownSection() {
        if (step instanceof Operation operation) {
            return operation.sourceSection();
        }
        if (parent == null) {
            return node.getEncapsulatingSourceSection();
        }
        return step == null ? node.getSourceSection() : null;
    }
}
