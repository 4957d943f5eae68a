package dev.lagotto.introspection;

import dev.lagotto.introspection.internal.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What happened to the DSL nodes of a tree between two snapshots. */
public final class TreeChanges {
    private static final int MOST_LINES = 20;

    private final List<NodeChanges> changed = new ArrayList<>();
    private final List<NodeSnapshot> added = new ArrayList<>();
    private final List<NodeSnapshot> removed;

    TreeChanges(List<NodeSnapshot> before, List<NodeSnapshot> after) {
        Map<NodeKey, NodeSnapshot> unmatched = new LinkedHashMap<>();
        for (NodeSnapshot node : before) {
            unmatched.put(NodeKey.of(node), node);
        }
        for (NodeSnapshot node : after) {
            NodeSnapshot earlier = unmatched.remove(NodeKey.of(node));
            if (earlier == null) {
                added.add(node);
            } else {
                compare(earlier, node);
            }
        }
        removed = List.copyOf(unmatched.values());
    }

    private void compare(NodeSnapshot before, NodeSnapshot after) {
        Difference own = new Difference(before, after);
        // A node's words hold the bits of its inlined nodes too, which are listed for themselves.
        boolean otherBits = own.isEmpty()
                && !Arrays.equals(before.stateBits(), after.stateBits())
                && after.changesSince(before).nested().isEmpty();
        if (otherBits || !own.isEmpty()) {
            changed.add(new NodeChanges(own, List.of(), otherBits));
        }
    }

    /** {@return the changes of each node that is in both snapshots; a cached node is listed apart from its owner} */
    public List<NodeChanges> changed() {
        return Collections.unmodifiableList(changed);
    }

    /** {@return the nodes that only the later snapshot has} */
    public List<NodeSnapshot> added() {
        return Collections.unmodifiableList(added);
    }

    /** {@return the nodes that only the earlier snapshot has} */
    public List<NodeSnapshot> removed() {
        return removed;
    }

    /** {@return whether no node changed, came or went} */
    public boolean isEmpty() {
        return changed.isEmpty() && added.isEmpty() && removed.isEmpty();
    }

    /** A line for each of the first few nodes. */
    @Override
    public String toString() {
        int all = changed.size() + added.size() + removed.size();
        Stream<String> lines = Stream.concat(
                changed.stream().map(node -> Names.shortPath(node.after().path()) + ": " + node),
                Stream.concat(
                        added.stream().map(node -> Names.shortPath(node.path()) + ": added"),
                        removed.stream().map(node -> Names.shortPath(node.path()) + ": removed")));
        return all == 0
                ? "no change"
                : lines.limit(MOST_LINES).collect(Collectors.joining("\n"))
                        + (all > MOST_LINES ? "\n... and " + (all - MOST_LINES) + " more" : "");
    }
}
