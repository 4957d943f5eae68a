package dev.lagotto.hamcrest;

import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.List;
import java.util.Set;
import org.hamcrest.Matcher;
import org.hamcrest.StringDescription;

/** A user's matcher as a check on a node. */
final class MatcherCheck extends Check<NodeSnapshot> {
    private final Matcher<?> matcher;
    private boolean mayBeOfNodes = true;

    private MatcherCheck(Matcher<?> matcher) {
        this.matcher = matcher;
    }

    static Check<NodeSnapshot> of(Matcher<?> matcher) {
        return matcher instanceof NodeMatcher<?> own
                ? own.check()
                : new MatcherCheck(Arguments.required(matcher, "the matcher"));
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        if (matcher.matches(node)) {
            return true;
        } else if (matchesOnlyTheNodeItself(node)) {
            throw new MisuseException("the matcher is given a NodeSnapshot, and matches only the node in it: "
                    + StringDescription.toString(matcher)
                    + ". Match the snapshot, or select with TreeSnapshot.ofClass.");
        }
        return false;
    }

    /** A type-safe matcher of nodes, such as {@code instanceOf}, quietly answers false for every snapshot. */
    private boolean matchesOnlyTheNodeItself(NodeSnapshot node) {
        try {
            mayBeOfNodes = mayBeOfNodes && !matcher.matches(new Object());
            return mayBeOfNodes && matcher.matches(node.node());
        } catch (RuntimeException wantsASnapshot) {
            mayBeOfNodes = false;
            return false;
        }
    }

    @Override
    public String subject() {
        return "a node";
    }

    @Override
    public String expectation() {
        return "to match " + StringDescription.toString(matcher);
    }

    @Override
    public Failure explain(NodeSnapshot node) {
        StringDescription mismatch = new StringDescription();
        matcher.describeMismatch(node, mismatch);
        // A matcher of Lagotto's inside this one ends its text with the node, after a blank line.
        String[] parts = mismatch.toString().split("\n\n", 2);
        boolean showsNode = parts.length == 2;
        String finding = parts[0].contains(node.toString()) ? "it does not match" : parts[0].replaceAll("\\s+", " ");
        String details = showsNode ? parts[1] : NodeText.describe(node, Set.of());
        return new Failure(subject(), expectation(), List.of(finding), List.of(details), null);
    }
}
