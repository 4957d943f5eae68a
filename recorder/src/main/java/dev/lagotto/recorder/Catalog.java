package dev.lagotto.recorder;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.model.SpecializationNames;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.recorder.data.NodeData;
import dev.lagotto.recorder.data.Origin;
import dev.lagotto.recorder.data.RunData;
import dev.lagotto.recorder.data.SpecializationData;
import dev.lagotto.recorder.data.Stats;
import dev.lagotto.recorder.data.Uncounted;
import dev.lagotto.recorder.internal.text.ClassLabels;
import dev.lagotto.recorder.internal.text.SpecializationTables;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What all groups of one histogram share: which classes and rows there are, and what they are called. */
final class Catalog {
    final boolean ofInstructions;
    final List<Uncounted> uncounted;

    private final List<NodeData> all;
    private final Set<Origin> origins;
    private final ClassLabels labels;
    private final @Nullable String onlyClass;

    private Catalog(
            boolean ofInstructions,
            List<NodeData> all,
            Set<Origin> origins,
            List<Uncounted> uncounted,
            @Nullable String onlyClass) {
        this.ofInstructions = ofInstructions;
        this.all = all;
        this.origins = origins;
        this.uncounted = uncounted;
        this.onlyClass = onlyClass;
        Stream<String> classes = all.stream().map(node -> node.id().className());
        this.labels = new ClassLabels(ofInstructions ? origins.stream().map(Origin::nodeClass) : classes);
    }

    static Catalog ofSpecializations(RunData run) {
        Comparator<NodeData> hottestLast =
                Comparator.comparingLong(node -> node.total().executions());
        List<NodeData> nodes = run.nodes().values().stream()
                .sorted(hottestLast.thenComparing(
                        node -> node.id().className() + ' ' + node.id().library()))
                .toList();
        return new Catalog(false, nodes, Set.of(), List.copyOf(run.uncounted()), null);
    }

    static Catalog ofInstructions(Map<Origin, Long> counts) {
        return new Catalog(true, List.of(), counts.keySet(), List.of(), null);
    }

    Catalog only(Class<?> nodeClass) {
        DeclaredClass declared = resolve(nodeClass);
        List<Uncounted> subclasses = uncounted.stream()
                .filter(type -> declared.subclass(type.nodeClass()) != null)
                .toList();
        return new Catalog(false, all, origins, subclasses, declared.name());
    }

    boolean covers(String className) {
        return onlyClass == null || onlyClass.equals(className);
    }

    List<NodeData> nodes() {
        return all.stream().filter(node -> covers(node.id().className())).toList();
    }

    /** The sum over {@link #rows}. */
    SpecializationData specialization(Class<?> nodeClass, String name) {
        Set<GroupTree.Row> rows = rows(nodeClass, name);
        SpecializationData sum =
                SpecializationData.unused(rows.iterator().next().name());
        for (GroupTree.Row row : rows) {
            sum = ran(row.nodeClass())
                    .flatMap(node -> node.specialization(row.name()).stream())
                    .reduce(sum, SpecializationData::plus);
        }
        return sum;
    }

    /** The row of a specialization, and then those under which subclasses ran the same method. */
    Set<GroupTree.Row> rows(Class<?> nodeClass, String name) {
        DeclaredClass declared = resolve(nodeClass);
        String canonical =
                ran(declared.name()).anyMatch(node -> node.specialization(name).isPresent())
                        ? name
                        : SpecializationNames.resolve(name, declared.specializations(), Names.simple(declared.name()))
                                .name();
        Set<GroupTree.Row> rows = new LinkedHashSet<>(List.of(new GroupTree.Row(declared.name(), canonical)));
        for (DeclaredClass subclass : subclasses(declared)) {
            String inherited = declared.inheritedBy(subclass).get(canonical);
            if (inherited != null) {
                rows.add(new GroupTree.Row(subclass.name(), inherited));
            }
        }
        return rows;
    }

    /** The rows of all specializations of a class, in it and in its subclasses. */
    Set<GroupTree.Row> rows(Class<?> nodeClass) {
        DeclaredClass declared = resolve(nodeClass);
        Set<GroupTree.Row> rows = new HashSet<>();
        ran(declared.name())
                .flatMap(node -> node.specializations().stream())
                .forEach(each -> rows.add(new GroupTree.Row(declared.name(), each.name())));
        for (DeclaredClass subclass : subclasses(declared)) {
            declared.inheritedBy(subclass).values().forEach(name -> rows.add(new GroupTree.Row(subclass.name(), name)));
        }
        return rows;
    }

    private List<DeclaredClass> subclasses(DeclaredClass declared) {
        return all.stream()
                .map(node -> declared.subclass(node.id().className()))
                .filter(Objects::nonNull)
                .toList();
    }

    private Stream<NodeData> ran(String className) {
        return all.stream().filter(node -> node.id().className().equals(className));
    }

    String label(String className) {
        return labels.of(className);
    }

    String row(GroupTree.Row row) {
        return ofInstructions ? row.name() : label(row.nodeClass()) + "." + row.name();
    }

    String requireRow(String row) {
        Set<String> known = new TreeSet<>();
        origins.forEach(origin -> known.add(origin.name()));
        for (NodeData node : nodes()) {
            node.specializations().forEach(each -> known.add(label(node.id().className()) + "." + each.name()));
        }
        if (!known.contains(row)) {
            throw new MisuseException("no row " + row + " in this histogram; " + Names.suggestion(row, known));
        }
        return row;
    }

    String blocks() {
        return SpecializationTables.of(
                nodes(), all.stream().map(NodeData::total).reduce(Stats.NONE, Stats::plus), labels);
    }

    String whyEmpty() {
        if (ofInstructions) {
            return "No instruction was counted. That takes a Bytecode DSL interpreter, Truffle 25.1 or later,"
                    + " and lagotto-instructions.";
        }
        if (onlyClass != null) {
            return "No specialization of " + Names.simple(onlyClass) + " ran.";
        }
        return uncounted.isEmpty()
                ? "No specialization ran: no DSL node was executed, on a thread that the recording covers,"
                        + " between its start or reset and its end."
                : "No specialization ran in the classes that were instrumented.";
    }

    private DeclaredClass resolve(Class<?> nodeClass) {
        if (ofInstructions) {
            throw new MisuseException("this histogram counts instructions, not specializations; use count(name)");
        }
        DeclaredClass declared = DeclaredClass.of(nodeClass);
        if (ran(declared.name()).findAny().isEmpty()
                && declared.specializations().isEmpty()) {
            throw new MisuseException(nodeClass.getName() + " is not a DSL node class: no generated class runs"
                    + " specializations of it; name the class that declares them, or that exports the library");
        }
        for (Uncounted type : uncounted) {
            if (type.nodeClass().equals(declared.name())
                    || (type.nodeClass().isEmpty() && declared.isOriginOf(type.generatedClass()))) {
                throw new MisuseException(Names.simple(declared.name()) + " was not counted: " + type.reason());
            }
        }
        for (Uncounted type : uncounted) {
            if (!type.excluded() && declared.subclass(type.nodeClass()) != null) {
                throw new MisuseException(Names.simple(type.nodeClass()) + ", which extends "
                        + Names.simple(declared.name()) + ", was not counted: " + type.reason());
            }
        }
        if (!covers(declared.name())) {
            throw new MisuseException("this histogram was narrowed to " + onlyClass + "; ask the whole one");
        }
        return declared;
    }
}
