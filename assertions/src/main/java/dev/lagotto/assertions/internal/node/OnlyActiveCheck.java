package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Activity;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.ArrayList;
import java.util.List;

/** Exactly the named specializations are active. */
public final class OnlyActiveCheck extends NodeCheck {
    private final boolean wanted;
    private final List<String> names;

    /** The order of the names does not matter. With no name, nothing may be active. */
    public OnlyActiveCheck(boolean wanted, String... names) {
        this.wanted = wanted;
        this.names = Arguments.names(names);
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        List<String> expected = canonicalNames(node);
        List<String> active = Activity.active(node);
        return (active.containsAll(expected) && expected.containsAll(active)) == wanted;
    }

    private List<String> canonicalNames(NodeSnapshot node) {
        List<String> canonical = new ArrayList<>(names.size());
        for (String name : names) {
            canonical.add(node.specialization(name).name());
        }
        return canonical;
    }

    @Override
    public String expectation() {
        return to(wanted) + (names.isEmpty() ? "have nothing active" : "have only active: " + String.join(", ", names));
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        List<String> active = Activity.active(node);
        if (!wanted) {
            findings.add((active.isEmpty() ? "" : "only ") + NodeText.activity(node));
            active.forEach(findings::mark);
            return;
        }
        List<String> expected = canonicalNames(node);
        List<String> expectedInOrder = new ArrayList<>();
        for (SpecializationState specialization : node.specializations()) {
            boolean isExpected = expected.contains(specialization.name());
            if (isExpected != active.contains(specialization.name())) {
                findings.add(specialization, NodeText.state(node, specialization));
            }
            if (isExpected) {
                expectedInOrder.add(specialization.name());
            }
        }
        findings.compare(active.toString(), expectedInOrder.toString());
    }
}
