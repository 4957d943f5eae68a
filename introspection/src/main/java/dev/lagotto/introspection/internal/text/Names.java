package dev.lagotto.introspection.internal.text;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Short names of classes, and help with misspelt names. */
public final class Names {
    private static final int MOST_LISTED = 20;
    private static final int MOST_PATH_CHARACTERS = 120;

    private Names() {}

    /** The last part of a binary or internal class name. */
    public static String simple(String className) {
        int start =
                Math.max(className.lastIndexOf('$'), Math.max(className.lastIndexOf('.'), className.lastIndexOf('/')));
        return className.substring(start + 1);
    }

    /** A name that a guest program chose, with no character that a terminal would act on. */
    public static String printable(String name) {
        StringBuilder text = new StringBuilder(name);
        for (int i = 0; i < text.length(); i++) {
            if (Character.isISOControl(text.charAt(i))) {
                text.setCharAt(i, ' ');
            }
        }
        return text.toString();
    }

    /** A node's path, without its middle if it is long. */
    public static String shortPath(String path) {
        int head = path.indexOf('/');
        int tail = path.indexOf('/', path.length() - MOST_PATH_CHARACTERS);
        return tail <= head ? path : path.substring(0, head) + "/..." + path.substring(tail);
    }

    /** The known name that {@code wrong} most likely stands for, if any is near. */
    public static @Nullable String closest(String wrong, Collection<String> known) {
        String closest = null;
        int least = Math.max(2, wrong.length() / 3) + 1;
        for (String name : known) {
            if (Math.abs(name.length() - wrong.length()) < least) {
                int distance = distance(wrong.toLowerCase(Locale.ROOT), name.toLowerCase(Locale.ROOT));
                if (distance < least) {
                    least = distance;
                    closest = name;
                }
            }
        }
        return closest;
    }

    /** The end of a message about an unknown name: the nearest known name, or else the choices. */
    public static String suggestion(String wrong, Collection<String> known) {
        String closest = closest(wrong, known);
        if (closest != null) {
            return "did you mean " + closest + "?";
        }
        if (known.isEmpty()) {
            return "it has none";
        }
        String listed = String.join(", ", known.stream().limit(MOST_LISTED).toList());
        return "it has " + listed
                + (known.size() > MOST_LISTED ? " and " + (known.size() - MOST_LISTED) + " more" : "");
    }

    private static int distance(String a, String b) {
        int[] row = new int[b.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 1; i <= a.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j < row.length; j++) {
                int substituted = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(substituted, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[b.length()];
    }
}
