package dev.lagotto.verifier.internal.guest.cause;

import com.oracle.truffle.api.dsl.GeneratedBy;
import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.NodeCloneable;
import dev.lagotto.introspection.Morphism;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.SpecializationState;
import dev.lagotto.introspection.internal.access.NodeType;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.verifier.Check;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Names the specializations behind a fault, from two looks at the node whose reset cures it. */
public final class NodeCause {
    private NodeCause() {}

    /**
     * The first node that lacks a specialization which the call activates when it is right.
     *
     * @param wrong the nodes at and below the culprit, after the wrong answer
     * @param right the same after the answer of fresh state
     * @param harmless the same after each right answer that came of clearing a single bit
     */
    public static Cause of(
            Node culprit, List<NodeSnapshot> wrong, List<NodeSnapshot> right, List<NodeSnapshot> harmless) {
        Map<String, NodeSnapshot> wrongByPath = new HashMap<>();
        wrong.forEach(node -> wrongByPath.put(node.path(), node));
        for (NodeSnapshot fresh : right) {
            NodeSnapshot warm = wrongByPath.get(fresh.path());
            if (warm != null && !warm.active().isEmpty() && !warm.active().containsAll(fresh.active())) {
                return passedOver(warm, fresh, harmless);
            }
        }
        for (NodeSnapshot warm : wrong) {
            List<String> keeping = warm.specializations().stream()
                    .filter(state -> state.isActive() && keepsValues(state))
                    .map(SpecializationState::name)
                    .toList();
            if (!keeping.isEmpty() && NodeSnapshot.canRead(culprit)) {
                return sameSpecialization(
                        warm, toBlame(keeping, warm, harmless), "without what it kept from the earlier calls");
            }
        }
        if (NodeSnapshot.canRead(culprit) && !wrong.isEmpty()) {
            NodeSnapshot warm = wrong.get(0);
            return sameSpecialization(warm, toBlame(warm.active(), warm, harmless), "in a node that specializes anew");
        }
        return handWritten(culprit.getClass(), "its own fields are as they were");
    }

    static Cause heldBy(Class<?> holder) {
        GeneratedBy generated = holder.getAnnotation(GeneratedBy.class);
        return handWritten(
                generated == null ? holder : generated.value(),
                "the objects and assumptions that it holds are as they were");
    }

    private static Cause handWritten(Class<?> type, String cure) {
        String name = nameOf(type);
        return new Cause(
                Check.ORDER,
                "order " + name,
                name,
                List.of("In: " + type.getName(), "The fault is gone once " + cure + "."));
    }

    /** The uncached tier runs no specialization that another replaces, so such a one is the likely difference. */
    public static Cause betweenTiers(List<NodeSnapshot> cached, String function) {
        for (NodeSnapshot node : cached) {
            for (String active : node.active()) {
                List<String> replacers = node.specializations().stream()
                        .filter(other -> other.replaces().contains(active))
                        .map(SpecializationState::name)
                        .toList();
                if (!replacers.isEmpty()) {
                    return new Cause(
                            Check.UNCACHED,
                            "uncached " + nameOf(node.nodeClass()) + "." + active,
                            nameOf(node.nodeClass()),
                            List.of(
                                    "The cached tier of the Bytecode DSL differs from the uncached tier, perhaps here:",
                                    "Node:      " + node.nodeClass().getName(),
                                    "Cached:    " + located(node, List.of(active)),
                                    "Uncached:  " + located(node, replacers)));
                }
            }
        }
        return new Cause(
                Check.UNCACHED,
                "uncached in " + function,
                "",
                List.of("The cached tier of the Bytecode DSL differs from the uncached tier."));
    }

    public static Cause unknown(String function) {
        return new Cause(
                Check.ORDER,
                "order in " + function,
                "",
                List.of("No single node is the cause: the fault is gone only when several are as they were."));
    }

    private static Cause passedOver(NodeSnapshot warm, NodeSnapshot fresh, List<NodeSnapshot> harmless) {
        List<String> missed = new ArrayList<>(fresh.active());
        missed.removeAll(warm.active());
        List<String> answered = toBlame(takersOf(missed.get(0), warm), warm, harmless);
        boolean overflowed = warm.morphism() == Morphism.MEGAMORPHIC
                && warm.specialization(missed.get(0)).isInlineCache();
        return cause(
                overflowed ? Check.PAST_THE_LIMIT : Check.ORDER,
                warm,
                answered,
                missed,
                "Instead of:  " + located(fresh, missed));
    }

    /** One that comes before it would have taken the call on fresh state too, unless it had cached something. */
    private static List<String> takersOf(String missed, NodeSnapshot warm) {
        List<String> later = warm.specializations().stream()
                .dropWhile(state -> !state.name().equals(missed))
                .filter(SpecializationState::isActive)
                .map(SpecializationState::name)
                .toList();
        return later.isEmpty() ? warm.active() : later;
    }

    /** State does not show who answered. If the answer is right without one of the candidates, it was that one. */
    private static List<String> toBlame(List<String> candidates, NodeSnapshot warm, List<NodeSnapshot> harmless) {
        List<String> needed = candidates.stream()
                .filter(name -> harmless.stream()
                        .anyMatch(other -> other.path().equals(warm.path())
                                && !other.active().contains(name)))
                .toList();
        return needed.isEmpty() ? candidates : needed;
    }

    private static Cause sameSpecialization(NodeSnapshot warm, List<String> answered, String cure) {
        return cause(
                warm.morphism() == Morphism.MEGAMORPHIC ? Check.PAST_THE_LIMIT : Check.ORDER,
                warm,
                answered,
                List.of(),
                "Instead of:  the same, " + cure);
    }

    private static Cause cause(
            Check check, NodeSnapshot warm, List<String> answered, List<String> missed, String insteadOf) {
        // Nodes that inherit both specializations from one class have one fault.
        List<String> owners = Stream.concat(answered.stream(), missed.stream())
                .map(specialization ->
                        declarationOf(warm, specialization).owner().replace('/', '.'))
                .distinct()
                .toList();
        String name = owners.size() == 1 ? nameOf(owners.get(0)) : nameOf(warm.nodeClass());
        return new Cause(
                check,
                "order " + name + "." + String.join("|", answered),
                name,
                List.of(
                        "Node:        " + warm.nodeClass().getName(),
                        "Answered by: " + located(warm, answered),
                        insteadOf));
    }

    private static boolean keepsValues(SpecializationState state) {
        return state.instances() > 0
                && state.cached(0).values().stream()
                        .anyMatch(value -> !(value instanceof Node || value instanceof NodeCloneable));
    }

    /** With the classes around it, since builtins of many types are called alike. */
    static String nameOf(String className) {
        return className.substring(className.lastIndexOf('.') + 1).replace('$', '.');
    }

    private static String nameOf(Class<?> type) {
        return nameOf(type.getName());
    }

    private static String located(NodeSnapshot node, List<String> names) {
        return String.join(
                " or ", names.stream().map(name -> name + place(node, name)).toList());
    }

    private static SpecializationDeclaration declarationOf(NodeSnapshot node, String name) {
        return NodeType.of(node.node()).accessor().specializations.named(name).declared;
    }

    private static String place(NodeSnapshot node, String name) {
        SpecializationDeclaration declared = declarationOf(node, name);
        String file = declared.owner()
                .substring(declared.owner().lastIndexOf('/') + 1)
                .replaceFirst("\\$.*", "");
        return " (" + file + ".java" + (declared.line() == 0 ? "" : ":" + declared.line()) + ")";
    }
}
