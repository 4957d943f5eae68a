package dev.lagotto.assertions.internal;

import dev.lagotto.introspection.NodeChanges;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeChanges;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import java.util.ArrayList;
import java.util.List;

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
        return !isVacuous(tree) && tree.changesSince(earlier).isEmpty() != wanted;
    }

    @Override
    public boolean isVacuous(TreeSnapshot tree) {
        return !Selection.hasState(tree) && !Selection.hasState(earlier);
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
            return Selection.nothingToCheck(this, tree);
        } else if (wanted) {
            return Selection.failure(
                    this, tree, List.of("the " + Selection.name(tree) + " stayed as they were"), List.of());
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
        details.add(0, listing.toString());
        String finding = "of the " + Selection.name(tree) + ", "
                + changes.changed().size() + " changed, " + changes.added().size() + " came and "
                + changes.removed().size() + " went";
        return Selection.failure(this, tree, List.of(finding), details);
    }

    private static void list(List<NodeSnapshot> nodes, String change, Listing listing) {
        for (NodeSnapshot node : nodes) {
            if (listing.admit()) {
                listing.node(node, change);
            }
        }
    }
}
