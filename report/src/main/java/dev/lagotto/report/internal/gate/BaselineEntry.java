package dev.lagotto.report.internal.gate;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One known shortcoming.
 *
 * @param line the one spelling of the entry, so that entries are equal and sorted as their lines are
 */
record BaselineEntry(String line) implements Comparable<BaselineEntry> {
    static final String SYNTAX = "uncovered NODE SPECIALIZATION, or: megamorphic NODE \"SOURCE\" \"ROOT\"";

    private static final String NAME = "[\\p{javaJavaIdentifierPart}.]++";
    private static final String NODE = "(" + NAME + "(?:@" + NAME + ")?+)";
    private static final String QUOTED = "\"((?:[^\"\\\\]|\\\\[\"\\\\]|\\\\u\\p{XDigit}{4})*+)\"";
    private static final Pattern UNCOVERED = Pattern.compile(
            "uncovered\\h++" + NODE + "\\h++(" + NAME + "\\h*+(?:\\([\\p{javaJavaIdentifierPart}\\h.,\\[\\]]*+\\))?+)");
    private static final Pattern MEGAMORPHIC =
            Pattern.compile("megamorphic\\h++" + NODE + "\\h++" + QUOTED + "\\h++" + QUOTED);
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("([\"\\\\])|[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");
    private static final Pattern SPACE = Pattern.compile("\\h");

    static BaselineEntry uncovered(String node, String specialization) {
        return new BaselineEntry("uncovered " + node + " "
                + SPACE.matcher(specialization).replaceAll("").replace(",", ", "));
    }

    static BaselineEntry megamorphic(String node, String source, String root) {
        return new BaselineEntry("megamorphic " + node + " " + quote(source) + " " + quote(root));
    }

    /** Reads a line without its outer white space. */
    static Optional<BaselineEntry> parse(String text) {
        Matcher uncovered = UNCOVERED.matcher(text);
        if (uncovered.matches()) {
            return Optional.of(uncovered(uncovered.group(1), uncovered.group(2)));
        }
        Matcher site = MEGAMORPHIC.matcher(text);
        return site.matches()
                ? Optional.of(megamorphic(site.group(1), unescape(site.group(2)), unescape(site.group(3))))
                : Optional.empty();
    }

    private static String quote(String text) {
        return '"'
                + NEEDS_ESCAPE
                        .matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                found.group(1) != null
                                        ? "\\" + found.group(1)
                                        : "\\u%04x"
                                                .formatted((int) found.group().charAt(0))))
                + '"';
    }

    private static String unescape(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1) != null
                                ? String.valueOf((char) Integer.parseInt(found.group(1), 16))
                                : found.group(2)));
    }

    @Override
    public int compareTo(BaselineEntry other) {
        return line.compareTo(other.line);
    }
}
