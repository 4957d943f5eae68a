package dev.lagotto.recorder;

import com.oracle.truffle.api.nodes.Node;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.access.Libraries;
import dev.lagotto.introspection.internal.model.Declarations;
import dev.lagotto.introspection.internal.model.GeneratedClass;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.model.SpecializationNames;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.instrument.Installation;
import dev.lagotto.recorder.internal.scope.Scope;
import dev.lagotto.recorder.internal.scope.Share;
import dev.lagotto.recorder.internal.tally.NodeCounts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one node instance ran in one recording, and its history. It is immutable, and does not hold the node. A name
 * that the node does not declare is misuse.
 */
public final class NodeRecord {
    private final String owner;
    private final Map<String, Long> executions = new LinkedHashMap<>();
    private final Map<String, Long> rewrites = new LinkedHashMap<>();
    private final Set<String> replaced = new HashSet<>();
    private final List<NodeEvent> history = new ArrayList<>();
    private final List<SpecializationDeclaration> declared = new ArrayList<>();
    private long respecializations;

    private NodeRecord(List<GeneratedClass> classes, List<NodeCounts> counted) {
        owner = classes.get(0).declaration().simpleName();
        classes.forEach(type -> declared.addAll(type.declaration().specializations()));
        declared.forEach(each -> executions.put(each.name(), 0L));
        for (NodeCounts counts : counted) {
            List<String> names = counts.names();
            for (int i = 0; i < names.size(); i++) {
                executions.merge(names.get(i), counts.count(i, Share.Kind.EXECUTIONS), Long::sum);
                rewrites.merge(names.get(i), counts.count(i, Share.Kind.REWRITES), Long::sum);
                respecializations += counts.count(i, Share.Kind.RESPECIALIZATIONS);
                if (counts.history().wasReplaced(i)) {
                    replaced.add(names.get(i));
                }
            }
            history.addAll(counts.history().events());
        }
    }

    static Optional<NodeRecord> find(Scope scope, Node given, @Nullable Node inlineTarget) {
        Node node = unwrap(given);
        return whyItHasNoCounts(node, generatedClasses(node), inlineTarget) == null
                ? Optional.of(of(scope, node, inlineTarget))
                : Optional.empty();
    }

    static NodeRecord of(Scope scope, Node given, @Nullable Node inlineTarget) {
        Node node = unwrap(given);
        List<GeneratedClass> classes = generatedClasses(node);
        String problem = whyItHasNoCounts(node, classes, inlineTarget);
        if (problem != null) {
            throw new MisuseException(problem);
        }
        boolean inlined = classes.get(0).kind() == GeneratedClass.Kind.INLINED;
        for (Uncounted type : Installation.uncounted()) {
            if (classes.stream()
                    .anyMatch(each -> each.internalName().replace('/', '.').equals(type.generatedClass()))) {
                throw new MisuseException(type.generatedClass() + " was not counted: " + type.reason());
            }
        }
        return new NodeRecord(classes, scope.counts(node, inlined ? inlineTarget : null));
    }

    /** The executions of all its specializations. */
    public long executions() {
        return executions.values().stream().mapToLong(Long::longValue).sum();
    }

    /** The executions of one specialization. */
    public long executions(String specialization) {
        return executions.getOrDefault(canonical(specialization), 0L);
    }

    /** The executions of each specialization in DSL order, unused ones too. */
    public Map<String, Long> counts() {
        return Collections.unmodifiableMap(executions);
    }

    /** The calls of a specialization that ended in its {@code rewriteOn} exception. */
    public long rewrites(String specialization) {
        return rewrites.getOrDefault(canonical(specialization), 0L);
    }

    /** How often the node specialized again, after its first time. */
    public long respecializations() {
        return respecializations;
    }

    /** Whether a specialization ran in this recording, and another replaced it while it was active. */
    public boolean ranAndWasReplaced(String specialization) {
        return executions(specialization) > 0 && replaced.contains(canonical(specialization));
    }

    /** What any recording has seen happen to the node, oldest first. Past 32 events, the middle is left out. */
    public List<NodeEvent> history() {
        return Collections.unmodifiableList(history);
    }

    /** The history, one event a line. */
    @Override
    public String toString() {
        return history.stream().map(NodeEvent::toString).collect(Collectors.joining("\n"));
    }

    private static @Nullable String whyItHasNoCounts(
            Node node, List<GeneratedClass> classes, @Nullable Node inlineTarget) {
        if (classes.isEmpty()) {
            return node.getClass().getName() + " is not a DSL node, so it has no specializations"
                    + " to count; pass a node that a generated create() made";
        }
        GeneratedClass own = classes.get(0);
        if (own.kind() == GeneratedClass.Kind.INLINED && inlineTarget == null) {
            return own.declaration().simpleName()
                    + " is inlined, so it runs for many targets; write of(inlineTarget, node)";
        }
        return own.kind() == GeneratedClass.Kind.OPERATION && node.getParent() == null
                ? own.declaration().simpleName()
                        + " is one object for all instructions that run it; ask the histogram for its class"
                : null;
    }

    private String canonical(String specialization) {
        return SpecializationNames.resolve(specialization, declared, owner).name();
    }

    /** With assertions on, a library comes wrapped in a node that checks its contract. */
    private static Node unwrap(Node node) {
        List<Node> exports = node.getClass().getName().endsWith("$Asserts") ? Libraries.exportsBehind(node) : List.of();
        return exports.isEmpty() ? node : exports.get(0);
    }

    /** The exports of a receiver extend those of its superclass, and each declares only its own messages. */
    private static List<GeneratedClass> generatedClasses(Node node) {
        List<GeneratedClass> classes = new ArrayList<>();
        for (Class<?> type = node.getClass(); type != Node.class; type = type.getSuperclass()) {
            GeneratedClass found =
                    Declarations.of(type.getClassLoader()).find(type.getName().replace('.', '/'));
            if (found != null) {
                classes.add(found);
            }
        }
        return classes;
    }
}
