package dev.lagotto.introspection.internal.text;

import java.util.Locale;

/** Numbers as people read them, the same in every locale. */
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
        return count(number) + " " + (number == 1 ? noun : plural(noun));
    }

    /** A whole percentage. Only nothing is 0%, and only everything is 100%. */
    public static String share(long part, long whole) {
        long percent = whole == 0 ? 0 : Math.round(100.0 * part / whole);
        if (percent == 0 && part > 0) {
            return "<1%";
        }
        return percent == 100 && part < whole ? ">99%" : percent + "%";
    }

    /** With two decimals. */
    public static String average(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }

    private static String plural(String noun) {
        if (noun.endsWith("ry")) {
            return noun.substring(0, noun.length() - 1) + "ies";
        }
        return noun + (noun.endsWith("s") ? "es" : "s");
    }
}
