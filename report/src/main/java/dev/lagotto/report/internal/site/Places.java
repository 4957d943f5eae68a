package dev.lagotto.report.internal.site;

import dev.lagotto.recorder.data.GuestPlace;

/** How reports name a place in a guest program. */
public final class Places {
    private Places() {}

    /** What a user would search for: {@code fib.js:3}, or without a line the name of the root. */
    public static String name(GuestPlace place) {
        if (place.line() > 0) {
            return place.source().name() + ":" + place.line();
        }
        return place.builtin().isEmpty() ? place.root() : place.builtin();
    }

    /** Such as {@code fib.js:3 in fib}, or {@code builtin Math.max}. */
    public static String title(GuestPlace place) {
        if (place.line() > 0) {
            return name(place) + (place.root().isEmpty() ? "" : " in " + place.root());
        }
        if (!place.builtin().isEmpty()) {
            return "builtin " + place.builtin();
        }
        String source = place.source().name();
        String root = place.root().isEmpty() ? "an unnamed root" : place.root();
        return root + (source.isEmpty() ? " (the root has no source information)" : " in " + source + " (no line)");
    }

    /** The first line of its text. */
    static String expression(GuestPlace place) {
        String text = place.text().strip();
        String first = text.lines().findFirst().orElse("");
        return first.length() < text.length() ? first.stripTrailing() + " ..." : first;
    }
}
