package dev.lagotto.recorder.internal.probe;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lines of a guest root. The nodes on them share one of these, and it holds nothing of Truffle. */
final class Place {
    static final Place UNKNOWN = new Place("", "", 0, 0, null);
    private static final @Nullable Place[] RECENT = new Place[4096];

    final String source;
    final String root;
    final int line;
    final int endLine;

    /** The guest source of the node, if it has gone polymorphic or megamorphic. */
    final @Nullable String text;

    private Place(String source, String root, int line, int endLine, @Nullable String text) {
        this.text = text;
        this.source = source;
        this.root = root;
        this.line = line;
        this.endLine = endLine;
    }

    /** Nodes that first run together are mostly neighbours, so a small cache shares most places. */
    static Place of(String source, String root, int line, int endLine, @Nullable String text) {
        int index = Objects.hash(source, root, text, text == null, line) & (RECENT.length - 1);
        Place place = RECENT[index];
        if (place == null
                || place.line != line
                || place.endLine != endLine
                || !place.root.equals(root)
                || !place.source.equals(source)
                || !Objects.equals(place.text, text)) {
            place = new Place(source, root, line, endLine, text);
            RECENT[index] = place;
        }
        return place;
    }

    boolean isUnknown() {
        return source.isEmpty() && root.isEmpty();
    }
}
