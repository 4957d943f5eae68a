package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Activity;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.text.Numbers;

/** A specialization has so many live instances. */
public final class InstancesCheck extends NodeCheck {
    private final boolean wanted;
    private final String name;
    private final int count;

    /** Instances are live cache entries; an active specialization without a cache has one. */
    public InstancesCheck(boolean wanted, String name, int count) {
        Arguments.notNegative(count, "the number of instances");
        this.wanted = wanted;
        this.name = Arguments.name(name);
        this.count = count;
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        return (Activity.instances(node, node.specialization(name)) == count) == wanted;
    }

    @Override
    public String expectation() {
        return to(wanted) + "have " + Numbers.count(count, "instance") + " of " + name;
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        SpecializationState specialization = node.specialization(name);
        int actual = Activity.instances(node, specialization);
        findings.add(
                specialization, actual == 0 ? "has none: it " + NodeText.state(node, specialization) : "has " + actual);
        if (wanted) {
            findings.compare(Integer.toString(actual), Integer.toString(count));
        }
    }
}
