package dev.lagotto.hamcrest;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.node.CachedNodeCheck;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.ArrayList;
import java.util.List;

/** Applies a check to a cached node of the subject. */
final class NestedCheck extends Check<NodeSnapshot> {
    private final CachedNodeCheck entry;
    private final Check<NodeSnapshot> check;

    NestedCheck(CachedNodeCheck entry, Check<NodeSnapshot> check) {
        this.entry = entry;
        this.check = check;
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        return entry.holds(node) && check.holds(entry.cachedNode(node));
    }

    @Override
    public String subject() {
        return entry.subject();
    }

    @Override
    public String expectation() {
        return entry.expectation() + ", and that " + check.expectation();
    }

    @Override
    public Failure explain(NodeSnapshot node) {
        if (!entry.holds(node)) {
            return entry.explain(node);
        }
        Failure nested = check.explain(entry.cachedNode(node));
        List<String> findings = new ArrayList<>(nested.findings());
        findings.set(0, "in " + entry.place(node) + ", " + findings.get(0));
        return new Failure(subject(), expectation(), findings, nested.details(), nested.comparison());
    }
}
