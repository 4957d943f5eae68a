package dev.lagotto.report.internal.gate;

import java.util.regex.Pattern;

/** Puts a star for each part of a name that differs from run to run, or when lines move. */
final class StableNames {
    private static final String UUID = "\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}";
    private static final String ADDRESS = "(?<=\\$\\$Lambda\\$)\\d++|\\b0x\\p{XDigit}{4,}+";
    private static final String POSITION = "(?<=[:~]|line )\\d++";

    /** Test files have long numbers in their names too. Only those of temporary files have ten digits. */
    private static final Pattern IN_SOURCE =
            Pattern.compile(String.join("|", UUID, ADDRESS, POSITION, "(?<=\\w@)[0-9a-f]{5,8}\\b", "\\d{10,}+"));

    /** An identity hash may be written in any way. Roots whose names fall together are still counted apart. */
    private static final Pattern IN_ROOT = Pattern.compile(String.join(
            "|", UUID, ADDRESS, POSITION, "(?<=@)[0-9a-f]{1,8}\\b", "-?(?=[a-fA-F]{0,7}\\d)\\p{XDigit}{6,}+"));

    private StableNames() {}

    static String ofSource(String name) {
        return IN_SOURCE.matcher(name).replaceAll("*");
    }

    static String ofRoot(String name) {
        return IN_ROOT.matcher(name).replaceAll("*");
    }

    /** Whether many scripts get this name: Truffle's default, a language's {@code <eval>}, or a temporary file's. */
    static boolean isPlaceholder(String source) {
        return source.isBlank()
                || source.equals("Unnamed")
                || source.startsWith("<")
                || source.startsWith("(")
                || !ofSource(source).equals(source);
    }
}
