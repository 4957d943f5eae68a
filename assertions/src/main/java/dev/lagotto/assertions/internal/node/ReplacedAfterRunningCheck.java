package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.Records;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.recorder.NodeRecord;
import java.util.List;

/** Each of the named specializations ran on a node and was then replaced, or none did. Only a recording knows. */
public final class ReplacedAfterRunningCheck extends NodeCheck {
    private final boolean wanted;
    private final List<String> names;

    /** The recording must be open while the check is made. */
    public ReplacedAfterRunningCheck(boolean wanted, String... names) {
        this.wanted = wanted;
        this.names = Arguments.someNames(names);
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        boolean holds = true;
        for (String name : names) {
            SpecializationState specialization = node.specialization(name);
            boolean seen = recordOf(node).ranAndWasReplaced(specialization.name());
            if (!seen && Past.of(node, specialization) != Past.WAS_NOT_ACTIVE) {
                throw new MisuseException(
                        specialization.name() + " of " + node.nodeClass().getSimpleName()
                                + " was replaced, and the recording did not see whether it had run. Start the recording before"
                                + " the node first runs, and do not reset it; or use hasReplaced.");
            }
            holds &= seen == wanted;
        }
        return holds;
    }

    private static NodeRecord recordOf(NodeSnapshot node) {
        return Records.require(node, "State does not show what ran before it was replaced. Use hasReplaced,");
    }

    @Override
    public String expectation() {
        return to(wanted) + "have replaced after running: " + String.join(", ", names);
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        NodeRecord record = recordOf(node);
        for (String name : names) {
            SpecializationState specialization = node.specialization(name);
            if (record.ranAndWasReplaced(specialization.name()) != wanted) {
                String then = wanted ? NodeText.state(node, specialization) : "was then replaced";
                findings.add(specialization, NodeText.ran(record.executions(specialization.name())) + ", and " + then);
            }
        }
    }
}
