package dev.lagotto.recorder.internal.io;

/** The one CSV writer: RFC 4180 quoting, rows that end in a line feed, and no cell that a spreadsheet would run. */
public final class Csv {
    private final StringBuilder text = new StringBuilder();

    /** Adds a row. A {@link Number} is written as it is; any other cell is text. */
    public Csv row(Object... cells) {
        for (int i = 0; i < cells.length; i++) {
            text.append(i == 0 ? "" : ",").append(cells[i] instanceof Number ? cells[i] : asText(cells[i].toString()));
        }
        text.append('\n');
        return this;
    }

    private static String asText(String cell) {
        String start = cell.stripLeading();
        boolean formula = !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0;
        String safe = formula ? "'" + cell : cell;
        boolean quoted = safe.chars().anyMatch(c -> ",;\"\t\r\n".indexOf(c) >= 0);
        return quoted ? '"' + safe.replace("\"", "\"\"") + '"' : safe;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
