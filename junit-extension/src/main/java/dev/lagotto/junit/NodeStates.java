package dev.lagotto.junit;

import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.MisuseException;
import java.util.List;
import java.util.Set;

/** Shows the state of a failed test's nodes. It rides on the failure as a suppressed one, which every report prints. */
final class NodeStates extends Exception {
    private static final long serialVersionUID = 1L;

    private NodeStates(String message) {
        super(message, null, false, false);
    }

    static void attach(Throwable failure, String test, List<WatchedNode> nodes) {
        // A failed check shows its node already, with a line marked.
        String shown = String.valueOf(failure.getMessage()).replace("  > ", "    ");
        StringBuilder text = new StringBuilder();
        for (WatchedNode node : nodes) {
            String state = describe(node);
            if (nodes.size() > 1 || !shown.contains(state)) {
                text.append("\n\n").append(node.label()).append(":\n").append(state);
            }
        }
        if (!text.isEmpty()) {
            NodeStates states = new NodeStates("the nodes of " + test + " when it ended" + text + "\n");
            int before = failure.getSuppressed().length;
            failure.addSuppressed(states);
            if (failure.getSuppressed().length == before) {
                // This failure takes no suppressed ones.
                System.err.println(states);
            }
        }
    }

    private static String describe(WatchedNode node) {
        try {
            return NodeText.describe(node.snapshot(), Set.of());
        } catch (MisuseException unreadable) {
            return "  " + unreadable.getMessage();
        }
    }
}
