package dev.lagotto.assertions.internal.program;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.assertions.internal.Check;
import dev.lagotto.assertions.internal.Listing;
import dev.lagotto.assertions.internal.NodeText;
import dev.lagotto.assertions.internal.node.MorphismCheck;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.TreeSnapshot;
import dev.lagotto.introspection.internal.text.Failure;
import dev.lagotto.introspection.internal.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** No selected node is megamorphic or, more strictly, even polymorphic. */
public final class NoGenericNodeCheck extends Check<TreeSnapshot> {
    private static final String NAMED = "its class is named as megamorphic";

    private final boolean refusesPolymorphic;
    private final List<Class<?>> megamorphicClasses = new ArrayList<>();

    /** Any node of the given classes counts as megamorphic: they are the generic cases of hand-written caches. */
    public NoGenericNodeCheck(boolean refusesPolymorphic, Class<?>... megamorphicClasses) {
        this.refusesPolymorphic = refusesPolymorphic;
        for (Class<?> type : Arguments.required(megamorphicClasses, "the megamorphic class")) {
            if (!Arguments.required(type, "the megamorphic class").isInterface()
                    && !Node.class.isAssignableFrom(type)) {
                throw new MisuseException(type.getName()
                        + " is not a Node, so no tree holds one; name the node class that runs the generic case");
            }
            this.megamorphicClasses.add(type);
        }
    }

    @Override
    public boolean holds(TreeSnapshot tree) {
        if (hasOffender(tree) || !SelectedNodes.hasState(tree)) {
            return false;
        }
        for (Class<?> type : megamorphicClasses) {
            if (!type.isInterface() && !tree.canSelect(type)) {
                throw new MisuseException("no " + type.getSimpleName() + " can be among the " + SelectedNodes.name(tree)
                        + "; select by root or by line to look for one");
            }
        }
        SelectedNodes.requireAll(tree);
        return true;
    }

    @Override
    public boolean isVacuous(TreeSnapshot tree) {
        return !hasOffender(tree) && !SelectedNodes.hasState(tree);
    }

    private boolean hasOffender(TreeSnapshot tree) {
        for (NodeSnapshot node : tree.nodes()) {
            if (isGeneric(node) || isNamed(node.node())) {
                return true;
            }
        }
        return !megamorphicClasses.isEmpty() && tree.handWrittenNodes().stream().anyMatch(this::isNamed);
    }

    private boolean isGeneric(NodeSnapshot node) {
        Morphism morphism = node.morphism();
        return morphism == Morphism.MEGAMORPHIC || (refusesPolymorphic && morphism == Morphism.POLYMORPHIC);
    }

    private boolean isNamed(Node node) {
        for (Class<?> type : megamorphicClasses) {
            if (type.isInstance(node)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public String subject() {
        StringBuilder subject = new StringBuilder("no selected DSL node");
        for (Class<?> type : megamorphicClasses) {
            subject.append(" or ").append(type.getSimpleName());
        }
        return subject.toString();
    }

    @Override
    public String expectation() {
        return refusesPolymorphic ? "to be polymorphic or megamorphic" : "to be megamorphic";
    }

    @Override
    public Failure explain(TreeSnapshot tree) {
        if (isVacuous(tree)) {
            return SelectedNodes.nothingToCheck(this, tree);
        }
        Listing offenders = new Listing();
        List<String> details = new ArrayList<>();
        for (NodeSnapshot node : tree.nodes()) {
            if ((isGeneric(node) || isNamed(node.node())) && offenders.admit()) {
                offenders.node(node, isGeneric(node) ? MorphismCheck.describe(node) : NAMED);
                if (offenders.size() == 1) {
                    details.add(NodeText.describe(node, Set.copyOf(node.active())));
                }
            }
        }
        for (Node node : tree.handWrittenNodes()) {
            if (isNamed(node) && offenders.admit()) {
                offenders.handWrittenNode(node, NAMED);
            }
        }
        details.add(0, offenders.toString());
        String finding = Numbers.count(offenders.size(), "node") + (offenders.size() == 1 ? " is" : " are")
                + " (selection: " + tree.selection() + ")";
        return SelectedNodes.failure(this, tree, List.of(finding), details);
    }
}
