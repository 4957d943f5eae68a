package dev.lagotto.report.internal.coverage;

import dev.lagotto.introspection.internal.code.InlineCache;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Overflow;
import dev.lagotto.recorder.data.SiteData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.report.internal.input.NodeClass;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A node class, and what its nodes did.
 *
 * @param title its shortest name that no other class of the report has
 */
public record NodeCoverage(
        NodeClass type,
        String title,
        NodeData data,
        List<SpecializationCoverage> specializations,
        List<Transition> transitions) {

    public static NodeCoverage of(NodeClass type, @Nullable NodeData recorded) {
        return of(type, type.id().simpleName(), recorded);
    }

    static NodeCoverage of(NodeClass type, String title, @Nullable NodeData recorded) {
        List<String> labels = Labels.ofSpecializations(type.declaration().specializations());
        List<SpecializationCoverage> specializations = type.methodsBySpecialization().entrySet().stream()
                .map(each -> new SpecializationCoverage(
                        type.declaration().specializations().get(each.getKey()),
                        type.rules().get(each.getKey()),
                        limit(type, each.getKey(), recorded),
                        labels.get(each.getKey()),
                        recorded == null
                                ? List.of()
                                : each.getValue().stream()
                                        .map(recorded.specializations()::get)
                                        .toList()))
                .toList();
        NodeData data = recorded != null
                ? recorded
                : new NodeData(type.id(), Stats.NONE, List.of(), Map.of(), Map.of(), Stats.NONE);
        return new NodeCoverage(type, title, data, specializations, Transition.declaredBy(type, specializations));
    }

    /** The class, and the library if it exports one. */
    public String id() {
        return Names.of(type.id());
    }

    public String className() {
        return type.id().className();
    }

    public String packageName() {
        return className().substring(0, Math.max(0, className().lastIndexOf('.')));
    }

    public String packageTitle() {
        return packageName().isEmpty() ? "(default package)" : packageName();
    }

    /** Its source file, below the source root and without {@code .java}. */
    public String sourceName() {
        String name = className().replace('.', '/');
        String file = type.declaration().sourceFile();
        return file != null && file.endsWith(".java")
                ? name.substring(0, name.lastIndexOf('/') + 1) + file.substring(0, file.lastIndexOf('.'))
                : SpecializationCoverage.topLevel(name);
    }

    /** The specialization of a name in the data, which may be that of a boxing overload. */
    public Optional<SpecializationCoverage> specialization(String method) {
        return specializations.stream()
                .filter(each ->
                        each.methods().stream().anyMatch(data -> data.name().equals(method)))
                .findFirst();
    }

    /** The short form of a name in the data. A boxing overload keeps its own name. */
    public String label(String method) {
        return specialization(method)
                .filter(each -> each.name().equals(method))
                .map(SpecializationCoverage::label)
                .orElse(method);
    }

    public long executions() {
        return data.total().executions();
    }

    public long uncachedExecutions() {
        return data.uncachedExecutions();
    }

    public Ratio specializationRatio() {
        return Ratio.count(specializations, SpecializationCoverage::ran);
    }

    public Ratio transitionRatio() {
        return Ratio.count(transitions, Transition::seen);
    }

    public List<SpecializationCoverage> uncovered() {
        return specializations.stream().filter(each -> !each.ran()).toList();
    }

    /** If the code computes a limit, only an overflow tells its value. */
    private static OptionalInt limit(NodeClass type, int index, @Nullable NodeData recorded) {
        InlineCache cache = type.rules().get(index).cache();
        Integer constant = cache == null ? null : cache.limit();
        if (constant != null) {
            return OptionalInt.of(constant);
        }
        String name = type.declaration().specializations().get(index).name();
        return cache == null || recorded == null
                ? OptionalInt.empty()
                : recorded.siteData().stream()
                        .flatMap(site -> site.overflows().stream())
                        .filter(overflow -> overflow.specialization().equals(name))
                        .mapToInt(Overflow::limit)
                        .max();
    }

    /** The specializations that take over when a cache is full. */
    public List<SpecializationCoverage> genericCases(SpecializationCoverage cache) {
        return specializations.stream()
                .filter(each ->
                        cache.rules().genericCases().contains(each.declaration().index()))
                .toList();
    }

    public List<Transition> transitions(Transition.Kind kind) {
        return transitions.stream().filter(each -> each.kind() == kind).toList();
    }

    public List<Transition> transitionsFrom(SpecializationCoverage specialization) {
        return transitions.stream()
                .filter(each -> specialization.label().equals(each.from()))
                .toList();
    }

    public List<SiteData> megamorphicSites() {
        return data.siteData().stream()
                .filter(site -> site.kind() == SiteData.Kind.MEGAMORPHIC)
                .toList();
    }
}
