package dev.lagotto.report.internal.gate;

import dev.lagotto.recorder.data.GuestPlace;
import java.util.regex.Pattern;

/**
 * What stays the same of a site when it runs again, on another machine or on another line.
 *
 * @param text the first line of its guest source
 * @param context what stands in for a source with no name of its own: a builtin's name, or a digest of the site's line
 */
record SiteKey(String node, String source, String root, String text, String context) {
    private static final Pattern SPACES = Pattern.compile("\\h+");
    private static final int DIGEST_LENGTH = 8;

    static SiteKey of(String node, GuestPlace place) {
        String source = place.source().name();
        String firstLine = place.text().strip().lines().findFirst().orElse("").strip();
        String digest = StableNames.isPlaceholder(source) ? place.lineFingerprint() : "";
        return new SiteKey(
                node,
                StableNames.ofSource(source),
                StableNames.ofRoot(place.root()),
                SPACES.matcher(firstLine).replaceAll(" "),
                place.builtin().isEmpty()
                        ? digest.substring(Math.max(0, digest.length() - DIGEST_LENGTH))
                        : StableNames.ofRoot(place.builtin()));
    }

    SiteKey withoutContext() {
        return new SiteKey(node, source, root, text, "");
    }
}
