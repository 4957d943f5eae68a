package dev.lagotto.recorder.internal.place;

import dev.lagotto.recorder.data.GuestPlace;
import dev.lagotto.recorder.data.Location;
import dev.lagotto.recorder.data.SiteData;
import org.jspecify.annotations.Nullable;

/** Lines of a guest root. The nodes on them share one of these, and it holds nothing of Truffle. */
public final class NodePlace {
    public static final NodePlace UNKNOWN = new NodePlace("", "", false, 0, 0, null, "");

    /** The place of all sites that have neither root nor source. */
    private static final NodePlace UNKNOWN_SITE = new NodePlace("", "", false, 0, 0, GuestPlace.UNKNOWN, "");

    private static final @Nullable NodePlace[] RECENT = new NodePlace[4096];

    public final String source;
    public final String root;
    /** False if the node was in no tree, and may yet be put in one. */
    public final boolean hasRoot;
    /** The full description, if the node is a site. */
    public final @Nullable GuestPlace site;
    /** As {@link SiteData#owner}. */
    public final String owner;

    private final int line;
    private final int endLine;

    private NodePlace(
            String source,
            String root,
            boolean hasRoot,
            int line,
            int endLine,
            @Nullable GuestPlace site,
            String owner) {
        this.source = source;
        this.root = root;
        this.hasRoot = hasRoot;
        this.line = line;
        this.endLine = endLine;
        this.site = site;
        this.owner = owner;
    }

    /** Nodes that first run together are mostly neighbours, so a small cache shares most places. */
    static NodePlace of(String source, String root, boolean hasRoot, int line, int endLine) {
        int index = (31 * (31 * source.hashCode() + root.hashCode()) + line) & (RECENT.length - 1);
        NodePlace place = RECENT[index];
        if (place == null
                || place.line != line
                || place.endLine != endLine
                || place.hasRoot != hasRoot
                || !place.root.equals(root)
                || !place.source.equals(source)) {
            place = new NodePlace(source, root, hasRoot, line, endLine, null, "");
            RECENT[index] = place;
        }
        return place;
    }

    static NodePlace ofSite(GuestPlace site, boolean hasRoot, String owner) {
        String source = site.source().name();
        return !hasRoot && source.isEmpty() && owner.isEmpty()
                ? UNKNOWN_SITE
                : new NodePlace(source, site.root(), hasRoot, site.line(), site.endLine(), site, owner);
    }

    public Location location(int charIndex, int charLength) {
        return source.isEmpty() && root.isEmpty()
                ? Location.UNKNOWN
                : new Location(source, root, line, endLine, charIndex, charLength);
    }
}
