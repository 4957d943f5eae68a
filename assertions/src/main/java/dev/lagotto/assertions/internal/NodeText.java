package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.recorder.NodeRecord;
import java.util.List;
import java.util.Set;

/** How failures show a node. */
public final class NodeText {
    private NodeText() {}

    /** The whole node with the given specializations marked, and its history if that was recorded. */
    public static String describe(NodeSnapshot node, Set<String> marked) {
        NodeRecord record = Records.ifCounted(node);
        if (record == null || record.history().isEmpty()) {
            return node.describe(marked);
        }
        return node.describe(marked) + "\n\n  History:\n" + indented(indented(record.toString()));
    }

    public static String indented(String text) {
        return text.indent(2).replaceAll("(?m)^ +$", "").stripTrailing();
    }

    /** "ran 3 times" */
    public static String ran(long executions) {
        return executions == 0 ? "never ran" : "ran " + (executions == 1 ? "once" : Numbers.count(executions, "time"));
    }

    /** A specialization's state as the predicate of a sentence: "was replaced by doGeneric". */
    public static String state(NodeSnapshot node, SpecializationState specialization) {
        if (node.isStateless()) {
            return Activity.isActive(node, specialization) ? "ran" : "did not run while it was recorded";
        } else if (specialization.isActive()) {
            return "is " + specialization.status();
        } else if (specialization.isRewritten()) {
            return "was rewritten: it threw " + String.join(" or ", specialization.rewriteOn());
        } else if (!specialization.replacedBy().isEmpty()) {
            return "was replaced by " + String.join(", ", specialization.replacedBy());
        }
        return "is " + specialization.status();
    }

    /** What is active, as a clause: "doInt, doLong are active". */
    public static String activity(NodeSnapshot node) {
        List<String> active = Activity.active(node);
        if (active.isEmpty()) {
            return "nothing is active";
        }
        return String.join(", ", active) + (active.size() == 1 ? " is active" : " are active");
    }
}
