package dev.lagotto.report.internal.site;

import dev.lagotto.recorder.data.GuestPlace;

/** How reports name a place in a guest program. */
public final class Places {
    private Places() {}

    /** Whether it is a line of a guest program. Some languages give a builtin a line of an empty source. */
    static boolean hasLine(GuestPlace place) {
        return place.line() > 0 && place.builtin().isEmpty();
    }

    /** What a user would search for: {@code fib.js:3}, or without a line the name of the root. */
    public static String name(GuestPlace place) {
        if (hasLine(place)) {
            return place.source().name() + ":" + place.line();
        }
        return place.builtin().isEmpty() ? place.root() : place.builtin();
    }

    /** Such as {@code fib.js:3 in fib}, or {@code builtin Math.max}. */
    public static String title(GuestPlace place) {
        if (hasLine(place)) {
            return name(place) + inRoot(place);
        }
        if (!place.builtin().isEmpty()) {
            return "builtin " + place.builtin();
        }
        String source = place.source().name();
        String root = place.root().isEmpty() ? "an unnamed root" : place.root();
        return root + (source.isEmpty() ? " (the root has no source information)" : " in " + source + " (no line)");
    }

    /** As {@link #title}, but the same when lines move. */
    public static String withoutLine(GuestPlace place) {
        return hasLine(place) ? place.source().name() + inRoot(place) : title(place);
    }

    private static String inRoot(GuestPlace place) {
        return place.root().isEmpty() ? "" : " in " + place.root();
    }

    /** The first line of its text. */
    static String expression(GuestPlace place) {
        String text = place.text().strip();
        String first = text.lines().findFirst().orElse("");
        return first.length() < text.length() ? first.stripTrailing() + " ..." : first;
    }
}
