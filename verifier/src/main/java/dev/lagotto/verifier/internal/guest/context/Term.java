package dev.lagotto.verifier.internal.guest.context;

import java.util.regex.Pattern;
import org.graalvm.polyglot.Source;
import org.jspecify.annotations.Nullable;

/**
 * The way to a guest value: evaluate the code if there is any, then look up the name if there is one.
 *
 * @param text as a guest program would write it
 */
public record Term(
        String text, @Nullable Source code, @Nullable String name, Step lastStep) {
    /** What leads from there to the value. */
    enum Step {
        NONE,
        CALL,
        FIRST_ELEMENT
    }

    static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\w$]*+");
    private static final Pattern PATH = Pattern.compile(NAME + "(\\." + NAME + ")*+");

    /** Whether it is a name, perhaps with dots, that a program can call as it stands. */
    boolean isPath() {
        return PATH.matcher(text).matches();
    }
}
