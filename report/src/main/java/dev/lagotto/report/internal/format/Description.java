package dev.lagotto.report.internal.format;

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

/** What a node class declares. */
public final class Description {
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
        node.type().dropped().forEach(name -> table.row(name, "dropped by GenerateSlowPathOnly"));
        TextReport.add(lines, table);
        if (!node.transitions().isEmpty()) {
            lines.add("Transitions");
            node.transitions().forEach(transition -> lines.add("  " + transition.description()));
        }
        lines.add("It " + (node.type().reportsPolymorphism() ? "reports" : "does not report") + " polymorphism.");
        return String.join("\n", lines);
    }

    /** The rules of one specialization, by label. A large report has too many of these for streams. */
    public static Map<String, String> facts(NodeCoverage node, SpecializationCoverage specialization) {
        SpecializationDeclaration declared = specialization.declaration();
        Map<String, String> facts = new LinkedHashMap<>();
        Signature.of(declared).descriptors().forEach(type -> add(facts, "takes", Signature.simpleName(type)));
        add(facts, "kind", declared.isFallback() ? "fallback" : "");
        add(facts, "kind", declared.isMegamorphic() ? "megamorphic" : "");
        declared.guards().forEach(guard -> add(facts, "guards", guard));
        declared.assumptions().forEach(assumption -> add(facts, "assumptions", assumption));
        add(facts, "limit", limit(specialization));
        for (Parameter each : declared.parameters()) {
            if (each.isCached()) {
                add(
                        facts,
                        "caches",
                        Signature.simpleName(each.descriptor()) + (each.isNamed() ? " " + each.name() : ""));
            }
        }
        for (SpecializationCoverage other : node.specializations()) {
            if (declared.directlyReplaces().contains(other.declaration().index())) {
                add(facts, "replaces", other.label());
            }
        }
        declared.rewriteOn().forEach(exception -> add(facts, "rewriteOn", Names.simple(exception)));
        for (SpecializationDeclaration other : node.type().declaration().specializations()) {
            if (node.type().rules().get(other.index()).foldedInto() == declared.index()) {
                add(facts, "overloads", other.name());
            }
        }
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

    private static void add(Map<String, String> facts, String label, String value) {
        if (!value.isEmpty()) {
            facts.merge(label, value, (earlier, next) -> earlier + ", " + next);
        }
    }
}
