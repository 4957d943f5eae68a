package dev.lagotto.report.internal.format;

import static java.util.stream.Collectors.joining;

import dev.lagotto.introspection.internal.model.Parameter;
import dev.lagotto.introspection.internal.model.SpecializationDeclaration;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.Signature;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a node class declares. */
public final class Description {
    public static final String DROPPED = "dropped by GenerateSlowPathOnly";

    private Description() {}

    public static String of(NodeCoverage node) {
        List<String> lines = new ArrayList<>(List.of(node.id() + " (" + XmlItem.file(node.sourceName()) + ")"));
        TextTable table = new TextTable(Align.LEFT, Align.LEFT);
        for (SpecializationCoverage each : node.specializations()) {
            List<String> facts = new ArrayList<>();
            facts(node, each).forEach((label, value) -> facts.add(label + ": " + value));
            table.row(each.name(), facts.isEmpty() ? "" : facts.get(0));
            facts.stream().skip(1).forEach(fact -> table.row("", fact));
        }
        node.type().dropped().forEach(name -> table.row(name, DROPPED));
        TextReport.add(lines, table);
        if (!node.transitions().isEmpty()) {
            lines.add("Transitions");
            node.transitions().forEach(transition -> lines.add("  " + transition.description()));
        }
        lines.add("It " + (node.type().reportsPolymorphism() ? "reports" : "does not report") + " polymorphism.");
        return String.join("\n", lines);
    }

    /** The rules of one specialization, by label. */
    public static Map<String, String> facts(NodeCoverage node, SpecializationCoverage specialization) {
        SpecializationDeclaration declared = specialization.declaration();
        List<SpecializationDeclaration> all = node.type().declaration().specializations();
        List<Integer> methods = node.type().methodsBySpecialization().getOrDefault(declared.index(), List.of());
        Map<String, String> facts = new LinkedHashMap<>();
        put(facts, "takes", Signature.of(declared).descriptors().stream().map(Signature::simpleName));
        put(
                facts,
                "kind",
                Stream.of(declared.isFallback() ? "fallback" : "", declared.isMegamorphic() ? "megamorphic" : ""));
        put(facts, "guards", declared.guards().stream());
        put(facts, "assumptions", declared.assumptions().stream());
        put(facts, "limit", Stream.of(limit(specialization)));
        put(
                facts,
                "caches",
                declared.parameters().stream()
                        .filter(Parameter::isCached)
                        .map(each ->
                                Signature.simpleName(each.descriptor()) + (each.isNamed() ? " " + each.name() : "")));
        put(
                facts,
                "replaces",
                declared.directlyReplaces().stream()
                        .filter(node.type().methodsBySpecialization()::containsKey)
                        .map(index -> all.get(index).name()));
        put(facts, "rewriteOn", declared.rewriteOn().stream().map(Names::simple));
        put(
                facts,
                "overloads",
                methods.stream().skip(1).map(index -> all.get(index).name()));
        return facts;
    }

    /** The value, and what the source calls it. A limit that the generated code does not check is none. */
    private static String limit(SpecializationCoverage specialization) {
        String written = specialization.declaration().limit();
        if (specialization.rules().cache() == null) {
            return "";
        }
        if (specialization.limit().isEmpty()) {
            return String.valueOf(written);
        }
        String value = Integer.toString(specialization.limit().getAsInt());
        return written == null || written.equals(value) ? value : value + " (" + written + ")";
    }

    private static void put(Map<String, String> facts, String label, Stream<String> values) {
        String text = values.filter(value -> !value.isEmpty()).collect(joining(", "));
        if (!text.isEmpty()) {
            facts.put(label, text);
        }
    }
}
