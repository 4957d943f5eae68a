package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Activity;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.List;

/** Each of the named specializations has a status, or none of them has. */
public final class StatusCheck extends NodeCheck {
    private static final String ACTIVE = "active";
    private static final String REPLACED = "replaced";
    private static final String REWRITTEN = "rewritten";
    private static final String EXCLUDED = "excluded";

    private final String status;
    private final boolean wanted;
    private final List<String> names;

    private StatusCheck(String status, boolean wanted, String[] names) {
        this.status = status;
        this.wanted = wanted;
        this.names = Arguments.someNames(names);
    }

    /** They are installed and have a live instance. */
    public static NodeCheck active(boolean wanted, String... names) {
        return new StatusCheck(ACTIVE, wanted, names);
    }

    /** An active specialization shuts them out. */
    public static NodeCheck replaced(boolean wanted, String... names) {
        return new StatusCheck(REPLACED, wanted, names);
    }

    /** They threw their rewriteOn exception. */
    public static NodeCheck rewritten(boolean wanted, String... names) {
        return new StatusCheck(REWRITTEN, wanted, names);
    }

    /** They are replaced or rewritten. */
    public static NodeCheck excluded(boolean wanted, String... names) {
        return new StatusCheck(EXCLUDED, wanted, names);
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        boolean holds = true;
        // No early exit: a misspelt name is misuse wherever it stands.
        for (String name : names) {
            holds &= hasStatus(node, node.specialization(name)) == wanted;
        }
        return holds;
    }

    private boolean hasStatus(NodeSnapshot node, SpecializationState specialization) {
        return switch (status) {
            case ACTIVE -> Activity.isActive(node, specialization);
            case REPLACED -> !specialization.replacedBy().isEmpty();
            case REWRITTEN -> specialization.isRewritten();
            default -> specialization.isExcluded();
        };
    }

    @Override
    public String expectation() {
        return to(wanted) + "have " + status + ": " + String.join(", ", names);
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        boolean anotherRanInstead = false;
        for (String name : names) {
            SpecializationState specialization = node.specialization(name);
            if (hasStatus(node, specialization) != wanted) {
                findings.add(specialization, predicate(node, specialization));
                anotherRanInstead |= status.equals(ACTIVE) && wanted && !specialization.isExcluded();
            }
        }
        if (anotherRanInstead && !node.isStateless()) {
            findings.add(NodeText.activity(node));
        }
    }

    private String predicate(NodeSnapshot node, SpecializationState specialization) {
        if (status.equals(ACTIVE)) {
            return NodeText.state(node, specialization);
        } else if (node.isStateless()) {
            return "is stateless";
        } else if (status.equals(REWRITTEN) && specialization.rewriteOn().isEmpty()) {
            return "declares no rewriteOn";
        } else if (status.equals(REPLACED) && !wanted) {
            return "was replaced by " + String.join(", ", specialization.replacedBy());
        }
        return NodeText.state(node, specialization);
    }
}
