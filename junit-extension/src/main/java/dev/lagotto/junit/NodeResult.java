package dev.lagotto.junit;

import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * What one test did to one node, as names only: a summary outlives the nodes.
 *
 * @param node the node's label in its test
 * @param nodeClass the binary name of its class
 * @param declared all its specializations
 * @param activated those that the test left active, and did not find so
 * @param replaced likewise, those that it left replaced
 * @param rewritten likewise, those that it left rewritten
 * @param note why the lists are empty, if the node cannot tell
 */
record NodeResult(
        String node,
        String nodeClass,
        List<String> declared,
        List<String> activated,
        List<String> replaced,
        List<String> rewritten,
        @Nullable String note) {

    static NodeResult of(String label, @Nullable NodeSnapshot start, NodeSnapshot end) {
        if (end.isStateless()) {
            return unknown(label, "stateless");
        }
        NodeResult outcome = new NodeResult(
                label,
                end.nodeClass().getName(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                null);
        List<SpecializationState> after = end.specializations();
        for (int i = 0; i < after.size(); i++) {
            outcome.add(start == null ? null : start.specializations().get(i), after.get(i));
        }
        return outcome;
    }

    private void add(@Nullable SpecializationState before, SpecializationState after) {
        declared.add(after.name());
        if (after.isActive() && (before == null || !before.isActive())) {
            activated.add(after.name());
        }
        if (!after.replacedBy().isEmpty()
                && (before == null || before.replacedBy().isEmpty())) {
            replaced.add(after.name());
        }
        if (after.isRewritten() && (before == null || !before.isRewritten())) {
            rewritten.add(after.name());
        }
    }

    static NodeResult unknown(String label, String why) {
        return new NodeResult(label, "", List.of(), List.of(), List.of(), List.of(), why);
    }

    Map<String, String> toReportEntry() {
        Map<String, String> entry = new LinkedHashMap<>();
        entry.put("lagotto.node", node);
        if (note != null) {
            entry.put("lagotto.note", note);
            return entry;
        }
        // JUnit refuses a blank value.
        entry.put("lagotto.activated", activated.isEmpty() ? "none" : String.join(", ", activated));
        entry.put("lagotto.replaced", replaced.isEmpty() ? "none" : String.join(", ", replaced));
        if (!rewritten.isEmpty()) {
            entry.put("lagotto.rewritten", String.join(", ", rewritten));
        }
        return entry;
    }

    /** "activated doGeneric; replaced doInt" */
    String changes() {
        StringJoiner text = new StringJoiner("; ").setEmptyValue(note != null ? note : "no change");
        if (!activated.isEmpty()) {
            text.add("activated " + String.join(", ", activated));
        }
        if (!replaced.isEmpty()) {
            text.add("replaced " + String.join(", ", replaced));
        }
        if (!rewritten.isEmpty()) {
            text.add("rewrote " + String.join(", ", rewritten));
        }
        return text.toString();
    }
}
