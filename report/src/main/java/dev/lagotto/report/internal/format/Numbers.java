package dev.lagotto.report.internal.format;

/** Numbers as reports show them, in any locale. */
public final class Numbers {
    private Numbers() {}

    /** Groups digits by three. A large report has too many numbers for {@code String.format}. */
    public static String count(long number) {
        StringBuilder digits = new StringBuilder().append(number);
        for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** Rounds to one decimal. */
    public static String tenths(double number) {
        long tenths = Math.round(Math.abs(number) * 10);
        return (number < 0 ? "-" : "") + count(tenths / 10) + "." + tenths % 10;
    }

    /** A count with its noun, such as "1 test" or "2 tests". */
    public static String count(long number, String noun) {
        return count(number) + " " + noun + (number == 1 ? "" : noun.endsWith("s") ? "es" : "s");
    }
}
