package dev.lagotto.recorder.internal.io;

/** Patterns in which {@code *} stands for any text and {@code ?} for one character. */
public final class Globs {
    private Globs() {}

    /** A regular expression with many stars could take exponential time. This only ever returns to the last star. */
    public static boolean matches(String pattern, String name) {
        int p = 0;
        int star = -1;
        int resume = 0;
        for (int n = 0; n < name.length(); ) {
            char wanted = p < pattern.length() ? pattern.charAt(p) : '\0';
            if (wanted == '*') {
                star = ++p;
                resume = n;
            } else if (wanted == '?' || wanted == name.charAt(n)) {
                p++;
                n++;
            } else if (star >= 0) {
                p = star;
                n = ++resume;
            } else {
                return false;
            }
        }
        return pattern.substring(p).replace("*", "").isEmpty();
    }
}
