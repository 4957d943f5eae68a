package dev.lagotto.introspection.internal.text;

import java.util.ArrayList;
import java.util.List;

/** Rows of cells, printed as aligned columns. */
public final class TextTable {
    private static final String GAP = "   ";

    /** An overload's name lists all its parameter types. One such label must not push every figure off the screen. */
    private static final int WIDEST_LABEL = 80;

    /** The side of its column that a cell keeps to. */
    public enum Align {
        LEFT,
        RIGHT
    }

    private final Align[] columns;
    private final int[] widths;
    private final List<Row> rows = new ArrayList<>();

    public TextTable(Align... columns) {
        this.columns = columns.clone();
        this.widths = new int[columns.length];
    }

    /** Adds a row, which may leave out the last columns. Line breaks become spaces, and a long label gets its own line. */
    public TextTable row(String... cells) {
        if (cells.length > columns.length) {
            throw new IllegalArgumentException(cells.length + " cells for " + columns.length + " columns");
        }
        String[] flat = new String[cells.length];
        for (int i = 0; i < cells.length; i++) {
            flat[i] = cells[i].replace('\n', ' ').replace('\r', ' ');
            if (i == 0 && cells.length > 1 && width(flat[0]) > WIDEST_LABEL) {
                line(flat[0]);
                flat[0] = "";
            }
            widths[i] = Math.max(widths[i], width(flat[i]));
        }
        rows.add(new Row("", List.of(flat)));
        return this;
    }

    /** Adds a line that spans the columns and does not widen them. */
    public TextTable line(String text) {
        rows.add(new Row(text, List.of()));
        return this;
    }

    /** The rows, with no trailing spaces. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(rows.size());
        for (Row row : rows) {
            StringBuilder line = new StringBuilder(row.text());
            for (int i = 0; i < row.cells().size(); i++) {
                String cell = row.cells().get(i);
                String padding = " ".repeat(widths[i] - width(cell));
                line.append(i == 0 ? "" : GAP).append(columns[i] == Align.LEFT ? cell + padding : padding + cell);
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    @Override
    public String toString() {
        return String.join("\n", lines());
    }

    private static int width(String cell) {
        return cell.codePointCount(0, cell.length());
    }

    private record Row(String text, List<String> cells) {}
}
