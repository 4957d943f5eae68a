package dev.lagotto.recorder.internal.probe;

/** Lines of a guest root. The nodes on them share one of these, and it holds nothing of Truffle. */
final class Place {
    static final Place UNKNOWN = new Place("", "", 0, 0);

    final String source;
    final String root;
    final int line;
    final int endLine;

    Place(String source, String root, int line, int endLine) {
        this.source = source;
        this.root = root;
        this.line = line;
        this.endLine = endLine;
    }
}
