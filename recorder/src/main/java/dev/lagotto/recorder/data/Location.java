package dev.lagotto.recorder.data;

import java.util.Comparator;

/**
 * Where a node sits in a guest program. An unknown name is empty, and an unknown number is 0.
 *
 * @param source the path of the source relative to the working directory, or its name if it lies elsewhere
 * @param root the name of the guest root
 * @param line the first line of the source section, from 1
 * @param endLine its last line
 * @param charIndex its first character in the source, from 0
 * @param charLength its length
 */
public record Location(String source, String root, int line, int endLine, int charIndex, int charLength) {
    /** The location of a node with no root and no source section. */
    public static final Location UNKNOWN = new Location("", "", 0, 0, 0, 0);

    /** Breaks ties, so that a merge gives one result in any order. A known source comes before an unknown one. */
    static final Comparator<Location> ORDER = (a, b) -> {
        int order = Boolean.compare(a.source.isEmpty(), b.source.isEmpty());
        order = order != 0 ? order : a.source.compareTo(b.source);
        order = order != 0 ? order : Integer.compare(a.line, b.line);
        order = order != 0 ? order : Integer.compare(a.charIndex, b.charIndex);
        order = order != 0 ? order : Integer.compare(a.charLength, b.charLength);
        order = order != 0 ? order : Integer.compare(a.endLine, b.endLine);
        return order != 0 ? order : a.root.compareTo(b.root);
    };

    /** The section as Truffle's tools write it, such as {@code fib.js~3:40-52}, or {@code N/A}. */
    @Override
    public String toString() {
        if (source.isEmpty()) {
            return "N/A";
        }
        if (line == 0) {
            return source;
        }
        String lines = endLine > line ? line + "-" + endLine : Integer.toString(line);
        String end = charLength > 1 ? "-" + (charIndex + charLength - 1) : "";
        return source + "~" + lines + ":" + charIndex + end;
    }
}
