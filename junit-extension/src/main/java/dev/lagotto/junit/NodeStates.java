package dev.lagotto.junit;

import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Frames;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.Set;

/** Shows the state of a failed test's nodes. It rides on the failure as a suppressed one. */
final class NodeStates extends Exception {
    private static final long serialVersionUID = 1L;

    private NodeStates(String message) {
        super(message, null, false, false);
    }

    static void attach(Throwable failure, String test, List<WatchedNode> nodes) {
        if (failure instanceof AssertionError error) {
            // Hamcrest throws from its own frames, which no matcher can trim.
            Frames.startAtCaller(error);
        }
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
            failure.addSuppressed(states);
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            if (!trace.toString().contains(NodeStates.class.getName())) {
                // Some failures take no suppressed ones, and a PolyglotException does not print them.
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
