package dev.lagotto.assertions.internal.program;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Listing;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.node.ChangeCheck;
import dev.lagotto.assertions.internal.node.NodeCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeChanges;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A tree has changed since an earlier snapshot, or has not. */
public final class TreeChangeCheck extends Check<TreeSnapshot> {
    private final boolean wanted;
    private final TreeSnapshot earlier;

    /** A node that came or went is a change too. */
    public TreeChangeCheck(boolean wanted, TreeSnapshot earlier) {
        this.wanted = wanted;
        this.earlier = Arguments.required(earlier, "the earlier snapshot");
    }

    @Override
    public boolean holds(TreeSnapshot tree) {
        if (!tree.selection().equals(earlier.selection())) {
            throw new MisuseException("the earlier snapshot has " + earlier.selection() + ", and this one "
                    + tree.selection() + "; check earlier.retake() against it");
        } else if (isVacuous(tree)) {
            return false;
        } else if (!tree.nodes().isEmpty() && !earlier.nodes().isEmpty()) {
            Arguments.notTheSame(earlier.nodes().get(0), tree.nodes().get(0));
        }
        boolean unchanged = tree.changesSince(earlier).isEmpty()
                && handWrittenOnlyIn(tree, earlier).isEmpty()
                && handWrittenOnlyIn(earlier, tree).isEmpty();
        return unchanged != wanted;
    }

    /** A hand-written cache grows by new nodes. Those count in the roots that have a selected DSL node. */
    private static List<Node> handWrittenOnlyIn(TreeSnapshot tree, TreeSnapshot other) {
        Set<Node> known = Collections.newSetFromMap(new IdentityHashMap<>());
        known.addAll(other.handWrittenNodes());
        List<Node> only = new ArrayList<>(tree.handWrittenNodes());
        only.removeIf(known::contains);
        if (!only.isEmpty()) {
            Set<@Nullable Node> roots = Collections.newSetFromMap(new IdentityHashMap<>());
            tree.nodes().forEach(selected -> roots.add(selected.node().getRootNode()));
            only.removeIf(node -> !roots.contains(node.getRootNode()));
        }
        return only;
    }

    @Override
    public boolean isVacuous(TreeSnapshot tree) {
        return !SelectedNodes.hasState(tree) && !SelectedNodes.hasState(earlier);
    }

    @Override
    public String subject() {
        return "the selected DSL nodes";
    }

    @Override
    public String expectation() {
        return NodeCheck.to(wanted) + "change";
    }

    @Override
    public Failure explain(TreeSnapshot tree) {
        if (isVacuous(tree)) {
            return SelectedNodes.nothingToCheck(this, tree);
        } else if (wanted) {
            return SelectedNodes.failure(
                    this, tree, List.of("the " + SelectedNodes.name(tree) + " stayed as they were"), List.of());
        }
        TreeChanges changes = tree.changesSince(earlier);
        Listing listing = new Listing();
        List<String> details = new ArrayList<>();
        for (NodeChanges changed : changes.changed()) {
            if (listing.admit()) {
                listing.node(changed.after(), changed.toString());
                if (listing.size() == 1) {
                    details.add(NodeText.describe(changed.after(), ChangeCheck.changedSpecializations(changed)));
                }
            }
        }
        list(changes.added(), "added", listing);
        list(changes.removed(), "removed", listing);
        int ofTheDsl = listing.size();
        listHandWritten(handWrittenOnlyIn(tree, earlier), "added", listing);
        listHandWritten(handWrittenOnlyIn(earlier, tree), "removed", listing);
        details.add(0, listing.toString());
        String finding = "of the " + SelectedNodes.name(tree) + ", "
                + changes.changed().size() + " changed, " + changes.added().size() + " came and "
                + changes.removed().size() + " went";
        List<String> findings = new ArrayList<>(List.of(finding));
        if (listing.size() > ofTheDsl) {
            findings.add(Numbers.count(listing.size() - ofTheDsl, "hand-written node") + " came or went");
        }
        return SelectedNodes.failure(this, tree, findings, details);
    }

    private static void listHandWritten(List<Node> nodes, String change, Listing listing) {
        for (Node node : nodes) {
            if (listing.admit()) {
                listing.handWrittenNode(node, change);
            }
        }
    }

    private static void list(List<NodeSnapshot> nodes, String change, Listing listing) {
        for (NodeSnapshot node : nodes) {
            if (listing.admit()) {
                listing.node(node, change);
            }
        }
    }
}
