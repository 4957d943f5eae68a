package dev.lagotto.assertions.internal;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.api.nodes.RootNode;
import com.oracle.truffle.api.source.SourceSection;
import dev.lagotto.introspection.NodeSnapshot;
import dev.lagotto.introspection.internal.text.Numbers;
import dev.lagotto.introspection.internal.text.TextTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The first few rows of a list that may have thousands, and a count of the rest. */
public final class Listing {
    private static final int MAX_ROWS = 10;
    private static final int MAX_SOURCE_LENGTH = 60;
    private static final int MAX_PATH_LENGTH = 80;

    private final List<String[]> rows = new ArrayList<>();
    private int size;

    /** Counts one more item, and says whether it gets a row. Describing one that gets none would be wasted. */
    public boolean admit() {
        return ++size <= MAX_ROWS;
    }

    public int size() {
        return size;
    }

    public void row(String... cells) {
        rows.add(cells);
    }

    public void node(NodeSnapshot node, String finding) {
        SourceSection section = node.sourceSection();
        String name = node.nodeClass().getSimpleName();
        row(
                place(section, node.rootName()),
                code(section),
                (section == null ? endOf(node.path(), name) : name) + ": " + finding);
    }

    public void handWrittenNode(Node node, String finding) {
        SourceSection section = node.getEncapsulatingSourceSection();
        RootNode root = node.getRootNode();
        row(
                place(section, root == null ? null : root.getName()),
                code(section),
                node.getClass().getSimpleName() + ": " + finding);
    }

    /** With no source, only its path tells a node from others of its class. */
    private static String endOf(String path, String name) {
        String end = path.length() > MAX_PATH_LENGTH ? "..." + path.substring(path.length() - MAX_PATH_LENGTH) : path;
        return name + " at " + end;
    }

    private static String place(@Nullable SourceSection section, @Nullable String root) {
        String place = section == null ? "no source" : section.getSource().getName();
        if (section != null && section.isAvailable()) {
            place += ":" + section.getStartLine();
        }
        return root == null || root.isEmpty() ? place : place + " in " + root;
    }

    private static String code(@Nullable SourceSection section) {
        CharSequence all = section == null ? "" : section.getCharacters();
        String start =
                all.subSequence(0, Math.min(all.length(), MAX_SOURCE_LENGTH)).toString();
        String line = start.lines().findFirst().orElse("");
        return line.length() < all.length() ? line + " ..." : line;
    }

    @Override
    public String toString() {
        TextTable.Align[] columns = new TextTable.Align[rows.isEmpty() ? 0 : rows.get(0).length];
        Arrays.fill(columns, TextTable.Align.LEFT);
        TextTable table = new TextTable(columns);
        rows.forEach(table::row);
        String rest = size > MAX_ROWS ? "\n  ... and " + Numbers.count(size - MAX_ROWS) + " more" : "";
        return "  " + String.join("\n  ", table.lines()) + rest;
    }
}
