package dev.lagotto.report.internal.site;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.recorder.data.Arguments;
import dev.lagotto.recorder.data.NodeEvent;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** What the nodes of one class did at one site. */
public final class SiteNode {
    /** A sound node activates each specialization once, fills its caches, and meets a few implicit casts. */
    private static final int SPARE_RESPECIALIZATIONS = 10;

    private static final String NO_ARGUMENTS = new Arguments(List.of(), false).toString();

    /**
     * The executions of one specialization with one list of types.
     *
     * @param types empty in data of format 1
     */
    public record Call(SpecializationCoverage specialization, String types, long executions) {
        boolean isGeneric() {
            return specialization.rules().isGeneric() || specialization.turnsUncached();
        }
    }

    private final NodeCoverage node;
    private final SiteData data;
    private final int depth;
    private final List<Call> calls;
    private final SiteState state;
    private final long slowExecutions;

    SiteNode(NodeCoverage node, SiteData data, int depth) {
        this.node = node;
        this.data = data;
        this.depth = depth;
        calls = calls(node, data);
        boolean restless = keepsRespecializing(node, mostRespecializations());
        state = switch (data.kind()) {
            case MEGAMORPHIC -> SiteState.MEGAMORPHIC;
            case POLYMORPHIC -> restless ? SiteState.RESPECIALIZING : SiteState.POLYMORPHIC;
            case RESPECIALIZING -> restless ? SiteState.RESPECIALIZING : SiteState.RESPECIALIZED;
            case OWNER -> SiteState.MONOMORPHIC;
        };
        slowExecutions = switch (state) {
            case MONOMORPHIC -> 0;
            case RESPECIALIZED, RESPECIALIZING -> respecializations();
            case POLYMORPHIC -> offTheMainCase();
            case MEGAMORPHIC -> data.arguments().isEmpty() ? inGenericCases() : data.slowExecutions();
        };
    }

    static boolean keepsRespecializing(NodeCoverage node, long respecializations) {
        long sound = node.specializations().stream()
                .mapToLong(each -> each.limit().orElse(1))
                .sum();
        return respecializations >= sound + SPARE_RESPECIALIZATIONS;
    }

    private static List<Call> calls(NodeCoverage node, SiteData data) {
        List<Call> calls = new ArrayList<>();
        for (SpecializationCoverage each : node.specializations()) {
            // A boxing overload and its specialization make one row.
            Map<String, Long> byTypes = new TreeMap<>();
            each.methods().forEach(method -> {
                Map<Arguments, Long> typed = data.arguments().get(method.name());
                Stats untyped = data.usage().bySpecialization().get(method.name());
                if (typed != null) {
                    typed.forEach((types, count) ->
                            byTypes.merge(operands(node, each, types).toString(), count, Long::sum));
                } else if (untyped != null) {
                    byTypes.merge("", untyped.executions(), Long::sum);
                }
            });
            byTypes.values().removeIf(count -> count == 0);
            byTypes.forEach((types, count) -> calls.add(new Call(each, types, count)));
        }
        calls.sort(Comparator.comparingLong(Call::executions).reversed());
        return calls;
    }

    /** The target of an inlined node is plumbing, and says nothing of the guest program. */
    private static Arguments operands(NodeCoverage node, SpecializationCoverage specialization, Arguments all) {
        List<Parameter> declared = specialization.declaration().dynamicParameters();
        boolean takesTarget = !declared.isEmpty()
                && declared.get(0).descriptor().equals("Lcom/oracle/truffle/api/nodes/Node;")
                && node.type().generatedClasses().stream().anyMatch(name -> name.endsWith("$Inlined"));
        return takesTarget ? new Arguments(all.types().subList(1, all.types().size()), all.uncached()) : all;
    }

    /** A site knows the average of its nodes, and the class knows where its worst node is. */
    private long mostRespecializations() {
        return Math.max(
                data.respecializations() / Math.max(1, data.usage().total().instances()), ofWorstNode());
    }

    private long ofWorstNode() {
        return Sites.holdsWorstNode(node, data)
                ? node.data().respecializations().max()
                : 0;
    }

    long respecializations() {
        return Math.max(data.respecializations(), ofWorstNode());
    }

    private long offTheMainCase() {
        return executions()
                - sum(call -> call.specialization.label()).values().stream()
                        .max(Comparator.naturalOrder())
                        .orElse(0L);
    }

    /** Data of format 1 cannot tell the calls of a cached library from those past its limit, so all count. */
    private long inGenericCases() {
        return calls.stream()
                .filter(Call::isGeneric)
                .mapToLong(Call::executions)
                .sum();
    }

    public NodeCoverage node() {
        return node;
    }

    public SiteData data() {
        return data;
    }

    /** How many of the site's nodes it is a helper of. */
    public int depth() {
        return depth;
    }

    /** The most frequent first. */
    public List<Call> calls() {
        return calls;
    }

    public SiteState state() {
        return state;
    }

    public long executions() {
        return data.usage().total().executions();
    }

    /** Those of a generic case; or those that specialized it again; or those of all but its busiest specialization. */
    public long slowExecutions() {
        return slowExecutions;
    }

    /** The labels of those that ran, the most frequent first. */
    List<String> specializations() {
        return mostFrequentFirst(sum(call -> call.specialization.label()));
    }

    /** The lists of argument types, the most frequent first. A node that takes no arguments has none. */
    List<String> types() {
        Map<String, Long> types = sum(Call::types);
        types.keySet().removeAll(List.of("", NO_ARGUMENTS));
        return mostFrequentFirst(types);
    }

    private Map<String, Long> sum(Function<Call, String> key) {
        return calls.stream().collect(groupingBy(key, TreeMap::new, summingLong(Call::executions)));
    }

    private static List<String> mostFrequentFirst(Map<String, Long> counts) {
        return counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A cache that only fills up is polymorphic too, but that is what it is for. */
    public boolean mixesSpecializations() {
        return state == SiteState.POLYMORPHIC && specializations().size() > 1;
    }

    /** The history of its busiest node, with short names for overloads. */
    public List<String> steps() {
        return data.history().stream()
                .map(event -> new NodeEvent(
                        event.kind(),
                        node.label(event.specialization()),
                        event.arguments(),
                        node.label(event.detail())))
                .map(NodeEvent::toString)
                .toList();
    }

    /** Why it has its state: a sentence without its subject. */
    public String reason() {
        return Reasons.of(this);
    }
}
