package dev.lagotto.report.internal.coverage;

import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Site;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Usage;
import dev.lagotto.report.internal.input.NodeClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A node class, and what its nodes did. */
public record NodeCoverage(
        NodeClass type, NodeData data, List<SpecializationCoverage> specializations, List<Transition> transitions) {

    public static NodeCoverage of(NodeClass type, @Nullable NodeData recorded) {
        List<SpecializationCoverage> specializations = type.methodsBySpecialization().entrySet().stream()
                .map(each -> new SpecializationCoverage(
                        type.declaration().specializations().get(each.getKey()),
                        recorded == null
                                ? List.of()
                                : each.getValue().stream()
                                        .map(recorded.specializations()::get)
                                        .toList()))
                .toList();
        NodeData data = recorded != null
                ? recorded
                : new NodeData(type.id(), Stats.NONE, List.of(), Map.of(), Map.of(), Stats.NONE);
        return new NodeCoverage(type, data, specializations, Transition.declaredBy(type, specializations));
    }

    /** The class, and the library if it exports one. */
    public String id() {
        return Names.of(type.id());
    }

    public String title() {
        return type.id().simpleName();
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

    public List<Transition> transitions(Transition.Kind kind) {
        return transitions.stream().filter(each -> each.kind() == kind).toList();
    }

    public List<Transition> transitionsFrom(SpecializationCoverage specialization) {
        return transitions.stream()
                .filter(each -> specialization.name().equals(each.from()))
                .toList();
    }

    public Map<Site, Usage> megamorphicSites() {
        Map<Site, Usage> sites = new HashMap<>(data.sites());
        sites.keySet().removeIf(site -> !site.megamorphic());
        return sites;
    }
}
