package dev.lagotto.report.internal.html;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A Java file, and which of its lines belong to specializations that ran or never did. */
final class JavaSource {
    private static final Pattern ANNOTATION = Pattern.compile("@(Specialization|Fallback|ExportMessage)\\b");
    private static final int REACH = 60;

    private final String name;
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
    void mark(int bodyLine, boolean ran) {
        for (int line = firstLine(bodyLine), last = lastLine(bodyLine); line <= last; line++) {
            ranByLine.merge(line, ran, Boolean::logicalOr);
        }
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
