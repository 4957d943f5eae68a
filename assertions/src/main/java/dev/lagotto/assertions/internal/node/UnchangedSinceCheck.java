package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;

/** A node is as it was in an earlier snapshot: all that happened since is taken as one step. */
public final class UnchangedSinceCheck extends NodeCheck {
    private final ChangeCheck unchanged = new ChangeCheck(false);
    private final NodeSnapshot earlier;

    /** The snapshot must be of the node that is checked. */
    public UnchangedSinceCheck(NodeSnapshot earlier) {
        this.earlier = Arguments.required(earlier, "the earlier snapshot");
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        Arguments.notTheSame(earlier, node);
        return unchanged.holds(node.changesSince(earlier));
    }

    @Override
    public String expectation() {
        return unchanged.expectation();
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        NodeChanges changes = node.changesSince(earlier);
        unchanged.find(changes, findings);
        findings.add(StepCheck.summary(changes));
    }
}
