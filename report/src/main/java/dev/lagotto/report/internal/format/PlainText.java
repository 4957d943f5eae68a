package dev.lagotto.report.internal.format;

import java.util.regex.Pattern;

/** Keeps users' text from steering a terminal or breaking a document. */
public final class PlainText {
    private static final Pattern SPACES_AND_CONTROLS =
            Pattern.compile("[\\s\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]+");

    private PlainText() {}

    public static String oneLine(String text) {
        return SPACES_AND_CONTROLS.matcher(text).replaceAll(" ").strip();
    }

    static String oneLine(String text, int maxCodePoints) {
        String line = oneLine(text);
        return line.codePointCount(0, line.length()) <= maxCodePoints
                ? line
                : line.substring(0, line.offsetByCodePoints(0, maxCodePoints - 3)) + "...";
    }
}
