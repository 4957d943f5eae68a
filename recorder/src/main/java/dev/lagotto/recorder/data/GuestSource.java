package dev.lagotto.recorder.data;

import dev.lagotto.introspection.internal.text.Fingerprint;

/**
 * A guest source, without its text. What is unknown is empty.
 *
 * @param name the relative source name, as in {@link Location}
 * @param path its file: relative to the working directory of the run, or absolute if it lies elsewhere
 * @param language the id of its language
 * @param fingerprint {@link #fingerprintOf} its whole text
 * @param looseFingerprint the same without white space, so that it survives moved lines and other line ends
 */
public record GuestSource(String name, String path, String language, String fingerprint, String looseFingerprint) {
    /** The source of a node that has none. */
    public static final GuestSource NONE = named("");

    /** A source of which only the name is known. */
    public static GuestSource named(String name) {
        return new GuestSource(name, "", "", "", "");
    }

    /** A source with this text. */
    public static GuestSource of(String name, String path, String language, CharSequence text) {
        return new GuestSource(name, path, language, fingerprintOf(text), looseFingerprintOf(text));
    }

    /** A digest that takes no notice of white space. */
    public static String looseFingerprintOf(CharSequence text) {
        StringBuilder dense = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isWhitespace(text.charAt(i))) {
                dense.append(text.charAt(i));
            }
        }
        return fingerprintOf(dense);
    }

    /** A digest by which to tell whether a file still holds the text that ran. */
    public static String fingerprintOf(CharSequence text) {
        return Long.toHexString(Fingerprint.of(text.toString()));
    }
}
