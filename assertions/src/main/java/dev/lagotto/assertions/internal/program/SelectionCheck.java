package dev.lagotto.assertions.internal.program;

import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Listing;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A check on one node holds for every node of a selection, for some, or for none. Stateless nodes are skipped. */
public final class SelectionCheck extends Check<TreeSnapshot> {
    /** For how many of the selected nodes the check must hold. */
    public enum Quantifier {
        /** For each. */
        EVERY,
        /** For at least one. */
        SOME,
        /** For none. */
        NO
    }

    private final Quantifier quantifier;
    private final Check<NodeSnapshot> check;

    /** Applies the check to the selected nodes. */
    public SelectionCheck(Quantifier quantifier, Check<NodeSnapshot> check) {
        this.quantifier = quantifier;
        this.check = check;
    }

    @Override
    public boolean holds(TreeSnapshot tree) {
        List<NodeSnapshot> nodes = SelectedNodes.stateful(tree);
        int satisfied = 0;
        for (NodeSnapshot node : nodes) {
            satisfied += satisfies(node) ? 1 : 0;
        }
        if (isVacuous(tree)) {
            return false;
        }
        // One node that is there settles the question. Without one, the answer rests on seeing them all.
        boolean isSettled = quantifier == Quantifier.EVERY ? satisfied < nodes.size() : satisfied > 0;
        if (!isSettled) {
            SelectedNodes.requireAll(tree);
        }
        return isSettled == (quantifier == Quantifier.SOME);
    }

    private boolean satisfies(NodeSnapshot node) {
        try {
            return check.holds(node);
        } catch (MisuseException e) {
            throw new MisuseException(
                    e.getMessage() + "\nThe check applies to each selected node. To leave a class out, narrow the"
                            + " selection with TreeSnapshot.ofClass.",
                    e);
        }
    }

    @Override
    public boolean isVacuous(TreeSnapshot tree) {
        if (check instanceof MorphismCheck morphism && morphism.expectsUninitialized()) {
            return SelectedNodes.stateful(tree).isEmpty();
        }
        return !SelectedNodes.hasState(tree);
    }

    @Override
    public String subject() {
        return quantifier.name().toLowerCase(Locale.ROOT) + " selected DSL node";
    }

    @Override
    public String expectation() {
        return check.expectation();
    }

    @Override
    public Failure explain(TreeSnapshot tree) {
        if (isVacuous(tree)) {
            return SelectedNodes.nothingToCheck(this, tree);
        }
        List<NodeSnapshot> nodes = SelectedNodes.stateful(tree);
        boolean unwanted = quantifier == Quantifier.NO;
        Listing offenders = new Listing();
        List<String> details = new ArrayList<>();
        for (NodeSnapshot node : nodes) {
            if (check.holds(node) == unwanted && offenders.admit()) {
                Failure failure =
                        unwanted ? MorphismCheck.is(false, node.morphism()).explain(node) : check.explain(node);
                offenders.node(node, String.join(", and ", failure.findings()));
                if (offenders.size() == 1) {
                    details.addAll(failure.details());
                }
            }
        }
        details.add(0, offenders.toString());
        String which = nodes.size() == 1
                ? "the one " + SelectedNodes.name(tree).replaceFirst("nodes", "node")
                : Numbers.count(offenders.size()) + " of the " + Numbers.count(nodes.size()) + " "
                        + SelectedNodes.name(tree);
        String finding = "that is " + (unwanted ? "true" : "false") + " of " + which;
        return SelectedNodes.failure(this, tree, List.of(finding), details);
    }
}
