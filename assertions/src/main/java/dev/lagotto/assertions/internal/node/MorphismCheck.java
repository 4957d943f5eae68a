package dev.lagotto.assertions.internal.node;

import dev.lagotto.assertions.internal.Activity;
import dev.lagotto.assertions.internal.Arguments;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import java.util.Locale;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A node is uninitialized, monomorphic, polymorphic or megamorphic. */
public final class MorphismCheck extends NodeCheck {
    private final boolean wanted;
    private final Morphism morphism;
    private final @Nullable String specialization;

    private MorphismCheck(boolean wanted, Morphism morphism, @Nullable String specialization) {
        this.wanted = wanted;
        this.morphism = morphism;
        this.specialization = specialization;
    }

    /** The node has this morphism. */
    public static NodeCheck is(boolean wanted, Morphism morphism) {
        return new MorphismCheck(wanted, morphism, null);
    }

    /** The node is monomorphic, and its one instance is of this specialization. */
    public static NodeCheck monomorphicOn(boolean wanted, String name) {
        return new MorphismCheck(wanted, Morphism.MONOMORPHIC, Arguments.name(name));
    }

    /** Whether this is the one check that is about nodes that never ran. */
    public boolean expectsUninitialized() {
        return wanted && morphism == Morphism.UNINITIALIZED;
    }

    @Override
    public boolean holds(NodeSnapshot node) {
        boolean onIt = specialization == null || Activity.isActive(node, node.specialization(specialization));
        return (Activity.morphism(node) == morphism && onIt) == wanted;
    }

    @Override
    public String expectation() {
        return to(wanted) + "be " + word(morphism) + (specialization == null ? "" : " on " + specialization);
    }

    @Override
    void find(NodeSnapshot node, Findings findings) {
        findings.add(describe(node));
        Activity.active(node).forEach(findings::mark);
        if (specialization != null) {
            findings.mark(node.specialization(specialization).name());
        }
    }

    /** A node's morphism and its cause, as a clause: "it is polymorphic on doInt, doCached (2 instances)". */
    public static String describe(NodeSnapshot node) {
        Morphism actual = Activity.morphism(node);
        if (actual == Morphism.UNINITIALIZED) {
            return "it is uninitialized";
        } else if (actual == Morphism.STALE) {
            return "it has specialized, and has no live instance left";
        }
        StringJoiner text = new StringJoiner(", ", "it is " + word(actual) + " on ", "");
        for (String name : Activity.active(node)) {
            SpecializationState active = node.specialization(name);
            if (active.runsUncachedLibrary()) {
                text.add(name + " (uncached library)");
            } else {
                text.add(active.instances() > 1 ? name + " (" + active.instances() + " instances)" : name);
            }
        }
        return text.toString();
    }

    private static String word(Morphism morphism) {
        return morphism.name().toLowerCase(Locale.ROOT);
    }
}
