package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;

/** A check on the present state of one node. */
public abstract class NodeCheck extends Check<NodeSnapshot> {
    NodeCheck() {}

    abstract void find(NodeSnapshot node, Findings findings);

    @Override
    public final String subject() {
        return "a node";
    }

    @Override
    public final Failure explain(NodeSnapshot node) {
        Findings findings = new Findings();
        find(node, findings);
        return findings.toFailure(node, expectation());
    }

    public static String to(boolean wanted) {
        return wanted ? "to " : "not to ";
    }
}
