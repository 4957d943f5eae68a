package dev.lagotto.report.internal.html;

import dev.lagotto.report.internal.coverage.NodeCoverage;
import dev.lagotto.report.internal.coverage.SpecializationCoverage;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Java file, and which of its lines belong to specializations that ran or never did. */
final class JavaSource {
    private static final Pattern ANNOTATION = Pattern.compile("@(Specialization|Fallback|ExportMessage)\\b");
    private static final int REACH = 60;

    /** A specialization, as one node class has it. */
    record Declared(NodeCoverage node, SpecializationCoverage specialization) {}

    private final String name;
    private final Map<String, NodeCoverage> nodes = new TreeMap<>();
    private final Map<Integer, Declared> byFirstLine = new HashMap<>();
    private final List<String> lines;
    private final Map<Integer, Boolean> ranByLine = new HashMap<>();

    JavaSource(String name, String text) {
        this.name = name;
        this.lines = text.lines().toList();
    }

    /** The path below the source root, without {@code .java}. */
    String name() {
        return name;
    }

    List<String> lines() {
        return lines;
    }

    /** A method that several nodes inherit counts as run if it ran in any. */
    void mark(NodeCoverage node, SpecializationCoverage specialization) {
        int bodyLine = specialization.declaration().line();
        nodes.put(node.title(), node);
        byFirstLine.putIfAbsent(firstLine(bodyLine), new Declared(node, specialization));
        for (int line = firstLine(bodyLine), last = lastLine(bodyLine); line <= last; line++) {
            ranByLine.merge(line, specialization.ran(), Boolean::logicalOr);
        }
    }

    /** The node classes that have a specialization here. */
    Collection<NodeCoverage> nodes() {
        return nodes.values();
    }

    @Nullable
    Declared startingAt(int line) {
        return byFirstLine.get(line);
    }

    /** The CSS class of a line. */
    String style(int line) {
        Boolean ran = ranByLine.get(line);
        return ran == null ? "" : Html.style(ran);
    }

    boolean hasLine(int line) {
        return line >= 1 && line <= lines.size();
    }

    /** The method whose body starts at that line, with its annotations. */
    String method(int bodyLine) {
        return String.join("\n", lines.subList(firstLine(bodyLine) - 1, lastLine(bodyLine)))
                .stripIndent();
    }

    // A class file only knows the lines of a method's body.
    int firstLine(int bodyLine) {
        for (int line = bodyLine; line > Math.max(0, bodyLine - REACH); line--) {
            if (ANNOTATION.matcher(lines.get(line - 1)).find()) {
                return line;
            }
        }
        return bodyLine;
    }

    private int lastLine(int bodyLine) {
        int indentation = indentation(lines.get(firstLine(bodyLine) - 1));
        int last = Math.min(lines.size(), bodyLine + REACH);
        for (int line = bodyLine; line < last; line++) {
            String text = lines.get(line - 1);
            if (!text.isBlank() && indentation(text) <= indentation) {
                return line;
            }
        }
        return last;
    }

    private static int indentation(String line) {
        return line.length() - line.stripLeading().length();
    }
}
