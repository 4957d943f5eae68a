package dev.lagotto.assertions.internal.program;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Listing;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the checks on trees share: which selected nodes count, and what to say when none does. */
final class SelectedNodes {
    private SelectedNodes() {}

    /** The selected nodes that can hold state. */
    static List<NodeSnapshot> stateful(TreeSnapshot tree) {
        List<NodeSnapshot> nodes = new ArrayList<>();
        for (NodeSnapshot node : tree.nodes()) {
            if (!node.isStateless()) {
                nodes.add(node);
            }
        }
        return nodes;
    }

    /** Whether any selected node has specialized. If none has, the program did not run what the test selected. */
    static boolean hasState(TreeSnapshot tree) {
        for (NodeSnapshot node : tree.nodes()) {
            if (!node.isStateless() && node.morphism() != Morphism.UNINITIALIZED) {
                return true;
            }
        }
        return false;
    }

    /** Refuses to conclude from the nodes that are there, if one may be missing. */
    static void requireAll(TreeSnapshot tree) {
        Optional<String> why = tree.whyIncomplete();
        if (why.isPresent()) {
            throw new MisuseException(
                    "some " + name(tree) + " may be missing, so the others prove nothing: " + why.get() + ".");
        }
    }

    /** "DSL nodes in root fib" */
    static String name(TreeSnapshot tree) {
        String selection = tree.selection();
        return selection.startsWith("all ") ? selection.substring("all ".length()) : selection;
    }

    static Failure nothingToCheck(Check<?> check, TreeSnapshot tree) {
        int uninitialized = stateful(tree).size();
        int stateless = tree.nodes().size() - uninitialized;
        List<String> findings = new ArrayList<>();
        if (tree.nodes().isEmpty()) {
            findings.add("there are no " + name(tree) + ", so nothing was checked");
        } else {
            findings.add("none of the " + name(tree) + " has state, so nothing was checked: " + uninitialized
                    + " uninitialized, " + stateless + " stateless");
        }
        int handWritten = tree.handWrittenNodes().size();
        if (handWritten > 0) {
            findings.add("the selection has " + Numbers.count(handWritten, "hand-written node")
                    + ", whose state Lagotto cannot see");
        }
        return failure(check, tree, findings, List.of());
    }

    static Failure failure(Check<?> check, TreeSnapshot tree, List<String> findings, List<String> details) {
        List<String> blocks = new ArrayList<>(details);
        Listing notes = new Listing();
        for (String note : tree.notes()) {
            if (notes.admit()) {
                notes.row("Note:", note);
            }
        }
        if (!tree.notes().isEmpty()) {
            blocks.add(notes.toString());
        }
        return new Failure(check.subject(), check.expectation(), findings, blocks, null);
    }
}
