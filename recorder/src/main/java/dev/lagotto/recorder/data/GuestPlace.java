package dev.lagotto.recorder.data;

/**
 * A stretch of a guest program. An unknown text is empty, and an unknown number is 0.
 *
 * @param source the source that it is in
 * @param root the name of the guest root
 * @param builtin if the root is the language's own and has no lines, its qualified name
 * @param line the first line, from 1
 * @param column the first column, from 1
 * @param endLine the last line
 * @param charIndex the first character in the source, from 0
 * @param charLength the number of characters
 * @param text up to 120 of them, and {@code ...} if there are more
 * @param lineFingerprint a digest of the first line without white space, up to 200 characters each way
 */
public record GuestPlace(
        GuestSource source,
        String root,
        String builtin,
        int line,
        int column,
        int endLine,
        int charIndex,
        int charLength,
        String text,
        String lineFingerprint) {
    /** The place of a node with no root and no source section. */
    public static final GuestPlace UNKNOWN = ofLine("", "", 0, "");

    /** A place of which no more than a line is known, as in a file of format 1. */
    public static GuestPlace ofLine(String source, String root, int line, String text) {
        return new GuestPlace(GuestSource.named(source), root, "", line, 0, line, 0, 0, text, "");
    }

    /** The same place as a histogram shows it. */
    public Location location() {
        return new Location(source.name(), root, line, endLine, charIndex, charLength);
    }
}
