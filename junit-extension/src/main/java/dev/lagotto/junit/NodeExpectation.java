package dev.lagotto.junit;

import dev.lagotto.assertions.internal.node.InstancesCheck;
import dev.lagotto.assertions.internal.node.NodeCheck;
import dev.lagotto.assertions.internal.node.OnlyActiveCheck;
import dev.lagotto.assertions.internal.node.ReplacedAfterRunningCheck;
import dev.lagotto.assertions.internal.node.StatusCheck;
import dev.lagotto.introspection.MisuseException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** What an {@link ExpectSpecializations} means. */
final class NodeExpectation {
    private NodeExpectation() {}

    static WatchedNode select(ExpectSpecializations expectation, List<WatchedNode> nodes) {
        if (nodes.isEmpty()) {
            throw new MisuseException(
                    "@ExpectSpecializations has no node to check; add a field or a parameter with @NodeUnderTest");
        }
        String name = expectation.node();
        List<WatchedNode> matches = name.isEmpty() ? nodes : named(name, nodes);
        if (matches.size() == 1) {
            return matches.get(0);
        }
        String known = nodes.stream().map(WatchedNode::label).collect(Collectors.joining(", "));
        String problem = name.isEmpty()
                ? "does not say which node to check"
                : "names " + (matches.isEmpty() ? "no node" : "several nodes") + " with \"" + name + "\"";
        throw new MisuseException("@ExpectSpecializations " + problem + "; the test has " + known
                + ". Set node to a field's name, or to one given with @NodeUnderTest(name = ...).");
    }

    private static List<WatchedNode> named(String name, List<WatchedNode> nodes) {
        List<WatchedNode> byName = new ArrayList<>();
        List<WatchedNode> byClass = new ArrayList<>();
        for (WatchedNode node : nodes) {
            if (node.hasName(name)) {
                byName.add(node);
            } else if (node.className().equals(name)) {
                byClass.add(node);
            }
        }
        return byName.isEmpty() ? byClass : byName;
    }

    static List<NodeCheck> checks(ExpectSpecializations expectation) {
        List<NodeCheck> checks = new ArrayList<>();
        if (isSet(expectation.active())) {
            checks.add(new OnlyActiveCheck(true, expectation.active()));
        }
        if (expectation.replaced().length > 0) {
            checks.add(StatusCheck.replaced(true, expectation.replaced()));
        }
        if (expectation.rewritten().length > 0) {
            checks.add(StatusCheck.rewritten(true, expectation.rewritten()));
        }
        if (expectation.replacedAfterRunning().length > 0) {
            checks.add(new ReplacedAfterRunningCheck(true, expectation.replacedAfterRunning()));
        }
        for (Instances instances : expectation.instances()) {
            checks.add(new InstancesCheck(true, instances.of(), instances.count()));
        }
        if (checks.isEmpty()) {
            throw new MisuseException("@ExpectSpecializations expects nothing; set active, replaced, rewritten,"
                    + " replacedAfterRunning or instances");
        }
        return checks;
    }

    static boolean isSet(String[] active) {
        return active.length != 1 || !active[0].equals(ExpectSpecializations.ANY);
    }
}
