package dev.lagotto.introspection;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.profiles.InlinedProfile;
import dev.lagotto.introspection.internal.access.CacheEntry;
import dev.lagotto.introspection.internal.access.CachedParameter;
import dev.lagotto.introspection.internal.access.Libraries;
import dev.lagotto.introspection.internal.access.NodeState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.access.NodeType.Category;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the nodes and profiles that a node caches, and theirs in turn. It uses no recursion: caches nest deeply. */
final class Nesting {
    /** Far above any real node. It ends the walk if cached nodes form a cycle. */
    private static final int MOST_NESTED = 2_000_000;

    private final List<NodeSnapshot> found;
    private final List<Part> sharedParts = new ArrayList<>();
    private final List<String> sharedKeys = new ArrayList<>();

    /** Adds each nested snapshot to {@code found}, once. */
    Nesting(List<NodeSnapshot> found) {
        this.found = found;
    }

    void readBelow(NodeSnapshot top) {
        int start = found.size();
        readParts(top);
        for (int next = start; next < found.size(); next++) {
            if (next - start > MOST_NESTED) {
                throw new MisuseException(
                        top.name() + " caches more than " + MOST_NESTED
                                + " nodes, or nodes that cache each other; give @Cached(adopt = false) to a node that is no child");
            }
            readParts(found.get(next));
        }
    }

    private void readParts(NodeSnapshot owner) {
        if (!owner.state.nests()) {
            return;
        }
        sharedParts.clear();
        sharedKeys.clear();
        List<Part> parts = new ArrayList<>();
        int ordinal = 0;
        for (CacheEntry entry = owner.state.firstEntry(); entry != null; entry = entry.next) {
            for (int slot = 0; slot < entry.parameters().size(); slot++) {
                if (entry.parameters().get(slot).nests) {
                    readParameter(owner, entry, ordinal, slot, parts);
                }
            }
            ordinal = entry.next != null && entry.next.specialization() == entry.specialization() ? ordinal + 1 : 0;
        }
        owner.parts = parts;
    }

    private void readParameter(NodeSnapshot owner, CacheEntry entry, int ordinal, int slot, List<Part> parts) {
        CachedParameter parameter = entry.parameters().get(slot);
        String key = parameter.sharedKey;
        if (key != null && sharedKeys.contains(key)) {
            for (int i = 0; i < sharedKeys.size(); i++) {
                if (sharedKeys.get(i).equals(key)) {
                    Part first = sharedParts.get(i);
                    parts.add(new Part(entry, ordinal, parameter.name, first.node(), first.profile(), false));
                }
            }
            return;
        }
        int start = parts.size();
        Object value = entry.value(slot);
        if (value instanceof Object[] values) {
            for (Object element : values) {
                readValue(owner, entry, ordinal, slot, element, parts);
            }
        } else {
            readValue(owner, entry, ordinal, slot, value, parts);
        }
        for (int i = start; key != null && i < parts.size(); i++) {
            sharedKeys.add(key);
            sharedParts.add(parts.get(i));
        }
    }

    private void readValue(
            NodeSnapshot owner, CacheEntry entry, int ordinal, int slot, @Nullable Object value, List<Part> parts) {
        String parameter = entry.parameters().get(slot).name;
        if (value instanceof InlinedProfile profile) {
            ProfileState state = ProfileState.read(profile, entry.inlineTarget(slot, owner.state.target));
            if (state != null) {
                parts.add(new Part(entry, ordinal, parameter, null, state, true));
            }
        } else if (value instanceof Node node) {
            NodeType type = NodeType.of(node);
            if (type.category == Category.LIBRARY) {
                for (Node export : Libraries.exportsBehind(node)) {
                    readValue(owner, entry, ordinal, slot, export, parts);
                }
            } else if (type.hasAccessor()) {
                Node target = type.category == Category.INLINED ? entry.inlineTarget(slot, owner.state.target) : node;
                NodeState state = type.accessor().read(node, target);
                String specialization = owner.state
                        .accessor
                        .specializations
                        .get(entry.specialization())
                        .name();
                Place place = new Place(owner.place(), node, ordinal, new Place.Cached(specialization, parameter));
                NodeSnapshot nested = new NodeSnapshot(state, place);
                found.add(nested);
                parts.add(new Part(entry, ordinal, parameter, nested, null, true));
            }
        }
    }
}
