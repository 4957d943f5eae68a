package dev.lagotto.report.internal.gate;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One known shortcoming.
 *
 * @param line the one spelling of the entry, so that entries are equal and sorted as their lines are
 */
record BaselineEntry(String line, String lineWithoutContext, boolean isWholeRoot) implements Comparable<BaselineEntry> {
    static final String SYNTAX = "uncovered NODE SPECIALIZATION, or: megamorphic NODE \"SOURCE\" \"ROOT\" at \"TEXT\"";

    private static final String NAME = "[\\p{javaJavaIdentifierPart}.]++";
    private static final String NODE = "(" + NAME + "(?:@" + NAME + ")?+)";
    private static final String QUOTED = "\"((?:[^\"\\\\]|\\\\[\"\\\\]|\\\\u\\p{XDigit}{4})*+)\"";
    private static final Pattern UNCOVERED = Pattern.compile(
            "uncovered\\h++" + NODE + "\\h++(" + NAME + "\\h*+(?:\\([\\p{javaJavaIdentifierPart}\\h.,\\[\\]]*+\\))?+)");
    private static final Pattern MEGAMORPHIC =
            Pattern.compile("megamorphic\\h++" + NODE + "\\h++" + QUOTED + "\\h++" + QUOTED + "(?:\\h++at\\h++" + QUOTED
                    + "(?:\\h++in\\h++" + QUOTED + ")?+(?:\\h*+\\(\\h*+([1-9]\\d{0,8}+)\\h*+\\))?+)?+");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("([\"\\\\])|[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");
    private static final Pattern SPACE = Pattern.compile("\\h");

    static BaselineEntry uncovered(String node, String specialization) {
        String line = "uncovered " + node + " "
                + SPACE.matcher(specialization).replaceAll("").replace(",", ", ");
        return new BaselineEntry(line, line, false);
    }

    /** One site. Those that share a key are numbered from 1. */
    static BaselineEntry megamorphic(SiteKey key, int number) {
        String start = wholeRoot(key.node(), key.source(), key.root()).line + " at " + quote(key.text());
        String context = key.context().isEmpty() ? "" : " in " + quote(key.context());
        String end = number == 1 ? "" : " (" + number + ")";
        return new BaselineEntry(start + context + end, start + end, false);
    }

    /** All sites of a class in the roots of one name, which is how format 1 lists them. */
    static BaselineEntry wholeRoot(String node, String source, String root) {
        String line = "megamorphic " + node + " " + quote(source) + " " + quote(root);
        return new BaselineEntry(line, line, true);
    }

    /** Reads a line without its outer white space. */
    static Optional<BaselineEntry> parse(String text) {
        Matcher uncovered = UNCOVERED.matcher(text);
        if (uncovered.matches()) {
            return Optional.of(uncovered(uncovered.group(1), uncovered.group(2)));
        }
        Matcher site = MEGAMORPHIC.matcher(text);
        return site.matches() ? Optional.of(site(site)) : Optional.empty();
    }

    private static BaselineEntry site(Matcher parts) {
        String node = parts.group(1);
        String source = unescape(parts.group(2));
        String root = unescape(parts.group(3));
        if (parts.group(4) == null) {
            return wholeRoot(node, source, root);
        }
        String context = parts.group(5) == null ? "" : unescape(parts.group(5));
        return megamorphic(
                new SiteKey(node, source, root, unescape(parts.group(4)), context),
                parts.group(6) == null ? 1 : Integer.parseInt(parts.group(6)));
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
