package dev.lagotto.introspection;

import com.oracle.truffle.api.profiles.InlinedProfile;
import dev.lagotto.introspection.internal.model.NodeDeclaration;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.introspection.internal.text.TextTable;
import dev.lagotto.introspection.internal.text.TextTable.Align;
import dev.lagotto.introspection.internal.text.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Prints a node: a row per specialization, and under each its entries and the active parts of its cached nodes. */
final class SnapshotText {
    private static final int MOST_ENTRIES = 10;
    private static final int MOST_LEVELS = 4;
    private static final int MOST_NESTED_LINES = 40;

    private final TextTable table = new TextTable(Align.LEFT, Align.LEFT, Align.LEFT);
    private int nestedLines;

    private SnapshotText() {}

    static String of(NodeSnapshot node, Set<String> marked) {
        SnapshotText text = new SnapshotText();
        text.table.line("  " + title(node));
        String limitation = node.state.limitation();
        for (SpecializationState specialization : node.specializations()) {
            String name = (marked.contains(specialization.name()) ? "  > " : "    ") + specialization.name();
            text.table.row(name, status(specialization), declaration(specialization));
            if (limitation == null && specialization.isActive()) {
                text.addEntries(node, specialization);
            }
        }
        if (limitation != null) {
            text.table.line("    Only some facts are known: " + limitation + ".");
        }
        return text.table.toString();
    }

    private static String title(NodeSnapshot node) {
        NodeDeclaration declaration = node.state.accessor.declaration;
        return node.name()
                + (declaration.library() == null ? "" : " as " + Names.simple(declaration.library()))
                + (declaration.sourceFile() == null ? "" : " (" + declaration.sourceFile() + ")");
    }

    private static String status(SpecializationState specialization) {
        try {
            return specialization.status();
        } catch (MisuseException unknown) {
            return "unknown";
        }
    }

    private static String declaration(SpecializationState specialization) {
        StringJoiner text = new StringJoiner("; ");
        if (specialization.isFallback()) {
            text.add("fallback");
        }
        if (!specialization.guards().isEmpty()) {
            text.add("guards: " + String.join(", ", specialization.guards()));
        }
        if (specialization.limit() != null) {
            text.add("limit " + specialization.limit());
        }
        if (!specialization.rewriteOn().isEmpty()) {
            text.add("rewriteOn " + String.join(", ", specialization.rewriteOn()));
        }
        return text.toString();
    }

    private void addEntries(NodeSnapshot node, SpecializationState specialization) {
        specialization
                .implicitCasts()
                .forEach((parameter, seen) -> table.line("      " + parameter + " was: "
                        + String.join(
                                ", ", seen.stream().map(Class::getSimpleName).toList())));
        int instances = specialization.instances();
        for (int entry = 0; entry < Math.min(instances, MOST_ENTRIES); entry++) {
            String prefix = "      " + (specialization.isInlineCache() || instances > 1 ? "[" + entry + "] " : "");
            List<Part> parts = partsOf(node, specialization.name(), entry);
            String values = values(specialization, entry, parts);
            if (!values.isEmpty()) {
                table.line(prefix + values);
            }
            for (Part part : parts) {
                addNested(prefix + part.parameter(), part, 1);
            }
        }
        if (instances > MOST_ENTRIES) {
            table.line("      ... and " + (instances - MOST_ENTRIES) + " more entries");
        }
    }

    private static List<Part> partsOf(NodeSnapshot node, String specialization, int entry) {
        int index = node.state.accessor.specializations.named(specialization).index;
        List<Part> parts = new ArrayList<>();
        for (Part part : node.parts) {
            if (part.entry().specialization() == index && part.ordinal() == entry) {
                parts.add(part);
            }
        }
        return parts;
    }

    private static String values(SpecializationState specialization, int entry, List<Part> parts) {
        StringJoiner text = new StringJoiner(", ");
        for (Map.Entry<String, ?> value : specialization.cached(entry).entrySet()) {
            boolean profile = value.getValue() instanceof InlinedProfile;
            if (!profile && parts.stream().noneMatch(part -> part.parameter().equals(value.getKey()))) {
                text.add(value.getKey() + " = " + Values.describe(value.getValue()));
            }
        }
        return text.toString();
    }

    private void addNested(String label, Part part, int level) {
        NodeSnapshot nested = part.node();
        if (nestedLines++ >= MOST_NESTED_LINES) {
            if (nestedLines == MOST_NESTED_LINES + 1) {
                table.line("      ... and more cached nodes");
            }
            return;
        }
        table.line(label + ": " + (nested == null ? part.profile() : nested.name() + ", " + summary(nested)));
        if (nested != null && level < MOST_LEVELS) {
            for (Part inner : nested.parts) {
                if (inner.first()) {
                    addNested("      " + "  ".repeat(level) + inner.parameter(), inner, level + 1);
                }
            }
        }
    }

    private static String summary(NodeSnapshot node) {
        if (node.isStateless()) {
            return "stateless";
        }
        StringJoiner text = new StringJoiner("; ").setEmptyValue("uninitialized");
        for (SpecializationState specialization : node.specializations()) {
            String status = status(specialization);
            if (!status.equals("inactive")) {
                text.add(specialization.name() + " " + status);
            }
        }
        return text.toString();
    }
}
