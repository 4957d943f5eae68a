package dev.lagotto.verifier.internal.fault;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.node.NodeSpecimen;
import dev.lagotto.verifier.internal.node.NodeTree;
import dev.lagotto.verifier.internal.outcome.InstanceFields;
import dev.lagotto.verifier.internal.state.StateField;
import dev.lagotto.verifier.internal.state.StateTrace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A node after the steps of a fault, with only the rows and values that matter. */
@SuppressWarnings("ReferenceEquality")
public final class FinalState {
    private static final int MOST_NODES = 3;
    private static final int MOST_INACTIVE_ROWS = 4;
    private static final int MOST_VALUES = 5;

    private final NodeTree tree;

    /** For each cached parameter and hand-kept field, what it holds. */
    private final Map<String, Set<String>> values = new LinkedHashMap<>();

    public FinalState(NodeSpecimen specimen) {
        this.tree = specimen.tree();
        for (NodeSnapshot node : tree.nodes()) {
            for (SpecializationState specialization :
                    NodeTree.isUsers(node) ? node.specializations() : List.<SpecializationState>of()) {
                for (int entry = 0; entry < specialization.instances(); entry++) {
                    String owner = " in " + node.nodeClass().getSimpleName() + "." + specialization.name();
                    specialization.cached(entry).forEach((parameter, value) -> add(parameter + owner, value));
                }
            }
        }
        StateTrace trace = specimen.trace();
        for (StateField field : trace.fields()) {
            Object value = trace.valueOf(field);
            // The fields of the user's own object are listed for themselves.
            if (field.isUsers() && (!field.isFinal() || value == null || InstanceFields.isJdk(value.getClass()))) {
                add(field.toString(), value);
            }
        }
    }

    private void add(String place, @Nullable Object value) {
        if (!(value instanceof Node)) {
            values.computeIfAbsent(place, key -> new LinkedHashSet<>()).add(JavaText.describe(value));
        }
    }

    /** What this node holds in place of what a fresh one does, after a blank line; nothing if there is none. */
    String staleValues(FinalState fresh) {
        StringJoiner text = new StringJoiner("\n  ", "\n\nKept from earlier:\n  ", "").setEmptyValue("");
        int lines = 0;
        for (Map.Entry<String, Set<String>> place : values.entrySet()) {
            Set<String> right = fresh.values.getOrDefault(place.getKey(), Set.of());
            if (!place.getValue().containsAll(right) && lines++ < MOST_VALUES) {
                text.add(place.getKey() + " is " + some(place.getValue()) + ", where a fresh node has " + some(right));
            }
        }
        return text.toString();
    }

    private static String some(Set<String> all) {
        return all.stream().limit(MOST_VALUES).collect(Collectors.joining(" or "))
                + (all.size() > MOST_VALUES ? " ..." : "");
    }

    /** The tables of the nodes that have run, after a blank line; nothing for a node that has no DSL state. */
    @Override
    public String toString() {
        return tables("", Set.of());
    }

    /** As {@link #toString}. Nodes of the culprit's class come first, and keep the rows that a fresh node would use. */
    String tables(String culprit, Set<String> freshActive) {
        List<NodeSnapshot> shown = new ArrayList<>();
        tree.nodes().stream()
                .filter(node -> node.nodeClass().getName().equals(culprit))
                .min(Comparator.comparing(node -> freshActive.containsAll(node.active())))
                .ifPresent(shown::add);
        for (NodeSnapshot node : tree.uncachedByOthers()) {
            if (!shown.contains(node)
                    && (node.node() == tree.executed()
                            || (!node.isStateless() && !node.active().isEmpty()))) {
                shown.add(node);
            }
        }
        StringJoiner text = new StringJoiner("\n", "\n\nFinal state:\n", "").setEmptyValue("");
        shown.stream()
                .limit(MOST_NODES)
                .sorted(Comparator.comparingInt(tree.nodes()::indexOf))
                .forEach(node ->
                        text.add(table(node, node.nodeClass().getName().equals(culprit) ? freshActive : Set.of())));
        if (shown.size() > MOST_NODES) {
            text.add("  ... and " + Numbers.count(shown.size() - MOST_NODES, "other node"));
        }
        return text.toString();
    }

    private String table(NodeSnapshot node, Set<String> kept) {
        Set<String> idle = new HashSet<>();
        for (SpecializationState row : node.specializations()) {
            if (!row.isActive() && !row.isExcluded() && !kept.contains(row.name())) {
                idle.add(row.name());
            }
        }
        if (idle.size() <= MOST_INACTIVE_ROWS) {
            idle.clear();
        }
        StringJoiner rows = new StringJoiner("\n");
        // All that is indented under a row goes with it, and so does the rest of a row whose long label stands alone.
        int droppedIndent = Integer.MAX_VALUE;
        for (String line : node.toString().split("\n", -1)) {
            int indent = line.length() - line.stripLeading().length();
            if (indent <= droppedIndent) {
                boolean matters = !idle.contains(line.strip().split(" {3}", -1)[0]) && !showsTrufflesNode(line);
                droppedIndent = matters ? Integer.MAX_VALUE : indent;
                if (matters) {
                    rows.add(line);
                }
            }
        }
        return rows + (idle.isEmpty() ? "" : "\n    ... and " + idle.size() + " inactive");
    }

    private boolean showsTrufflesNode(String line) {
        return tree.nodes().stream()
                .anyMatch(node -> !NodeTree.isUsers(node)
                        && line.contains(": " + node.nodeClass().getSimpleName() + ", "));
    }
}
