package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Numbers;

/** A specialization has the live entry in which a further check looks for a cached node. */
public final class CachedNodeCheck extends NodeCheck {
    private final String name;
    private final String parameter;
    private final int entry;

    /** Entry 0 is the oldest. */
    public CachedNodeCheck(String name, String parameter, int entry) {
        Arguments.notNegative(entry, "the entry");
        this.name = Arguments.name(name);
        this.parameter = Arguments.required(parameter, "the parameter name");
        this.entry = entry;
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        SpecializationState specialization = node.specialization(name);
        Arguments.cachedParameter(specialization, parameter);
        return entry < specialization.instances();
    }

    /** The cached node, once this check holds. */
    public NodeSnapshot cachedNode(NodeSnapshot node) {
        return node.cachedNode(name, parameter, entry);
    }

    /** Where the cached node is: "doCached.kind of CallNode". */
    public String place(NodeSnapshot node) {
        return place() + " of " + node.nodeClass().getSimpleName();
    }

    private String place() {
        return name + (entry == 0 ? "" : "[" + entry + "]") + "." + parameter;
    }

    @Override
    public String expectation() {
        return "to have the cached node " + place();
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        SpecializationState specialization = node.specialization(name);
        int entries = specialization.instances();
        findings.add(
                specialization,
                entries == 0
                        ? "has no entry: it " + NodeText.state(node, specialization)
                        : "has only " + Numbers.count(entries, "entry"));
    }
}
