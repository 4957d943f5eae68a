package dev.lagotto.verifier.internal.check;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.catalog.PolyglotInternals;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.Fault;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.explore.State;
import dev.lagotto.verifier.internal.input.IntList;
import dev.lagotto.verifier.internal.node.Contexts;
import dev.lagotto.verifier.internal.state.FieldPaths;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.graalvm.polyglot.Context;

/** Nodes that a context has used do not keep it alive once it is closed. */
final class ReleaseCheck implements NodeCheck {
    private static final int MOST_STATES = 64;
    private static final int COLLECTIONS = 3;

    /** A node, and the steps that it took in the context. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Used(Node node, int[] steps) {}

    @Override
    public Verdict judge(Evidence evidence) {
        List<Used> used = new ArrayList<>();
        List<WeakReference<Object>> remains = useAndClose(evidence, used);
        if (areCollected(remains)) {
            return new Verdict.Passed();
        }
        List<Fault> faults = faults(evidence.node, used, remains);
        if (!faults.isEmpty()) {
            return Verdict.of(faults);
        }
        used.clear();
        if (!areCollected(remains)) {
            throw new MisuseException(
                    "The closed context stays alive without the node too, so nothing can be said of the node."
                            + " Look for a static field or a value that holds it; the supplier of releasingContexts must not keep it.");
        }
        return Verdict.of(
                List.of(
                        new Fault(
                                Check.RELEASE,
                                "the node keeps a closed context alive",
                                "The context was collected only after the node was. The way to it leads through fields that cannot be read.")));
    }

    /** Returns what the context consisted of. No reference to it outlives this method's frame. */
    private static List<WeakReference<Object>> useAndClose(Evidence evidence, List<Used> used) {
        NodeTrials node = evidence.node;
        try (Context context = Objects.requireNonNull(node.settings.newContexts).get()) {
            return Contexts.in(context, () -> {
                for (State state : evidence.exploration.states().stream()
                        .limit(MOST_STATES)
                        .toList()) {
                    used.add(new Used(node.after(state.path).specimen().node(), state.path));
                }
                for (IntList kind : node.kinds().stream().limit(MOST_STATES).toList()) {
                    used.add(new Used(node.after(kind.get(0)).specimen().node(), new int[] {kind.get(0)}));
                }
                node.trials.resetWorld();
                List<WeakReference<Object>> parts = new ArrayList<>();
                parts.add(new WeakReference<>(PolyglotInternals.implementationOf(context)));
                for (Object language : PolyglotInternals.initializedLanguages(context)) {
                    parts.add(new WeakReference<>(PolyglotInternals.contextOf(language)));
                }
                return parts;
            });
        }
    }

    private static boolean areCollected(List<WeakReference<Object>> remains) {
        for (int i = 0; i < COLLECTIONS; i++) {
            System.gc();
            if (remains.stream().allMatch(part -> part.refersTo(null))) {
                return true;
            }
        }
        return false;
    }

    /** One fault for each field of a node from which the context is reached. */
    private static List<Fault> faults(NodeTrials node, List<Used> used, List<WeakReference<Object>> remains) {
        Map<String, Fault> byField = new LinkedHashMap<>();
        FieldPaths paths = new FieldPaths(object -> remains.stream().anyMatch(part -> part.refersTo(object)));
        used.sort(Comparator.comparingInt(one -> one.steps.length));
        for (Used one : used) {
            FieldPaths.Path path = paths.from(one.node);
            if (path != null) {
                String calls =
                        Arrays.stream(one.steps).mapToObj(node.subject::show).collect(Collectors.joining(" "));
                byField.putIfAbsent(
                        path.leavesTheTreeAt(),
                        new Fault(
                                Check.RELEASE,
                                path.leavesTheTreeAt() + " keeps a closed context alive"
                                        + (calls.isEmpty() ? "" : " after " + calls),
                                "The way from the node to the context:\n  " + String.join("\n  ", path.fields())
                                        + "\n\nCache it with @Cached(weak = true), or only while the language has a single context."));
            }
        }
        return List.copyOf(byField.values());
    }
}
