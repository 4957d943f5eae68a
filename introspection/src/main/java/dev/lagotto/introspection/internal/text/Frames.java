package dev.lagotto.introspection.internal.text;

import java.util.Arrays;
import java.util.List;

/** Trims a failure's stack trace, so that its top frame is the user's. */
public final class Frames {
    private static final List<String> FOREIGN =
            List.of("org.assertj.", "org.hamcrest.", "java.lang.reflect.", "jdk.internal.reflect.");

    private Frames() {}

    /** Drops the top frames that are those of the assertion libraries, or of the given classes. */
    public static AssertionError startAtCaller(AssertionError error, Class<?>... own) {
        StackTraceElement[] frames = error.getStackTrace();
        int first = 0;
        while (first < frames.length && isPlumbing(frames[first].getClassName(), own)) {
            first++;
        }
        error.setStackTrace(Arrays.copyOfRange(frames, first, frames.length));
        return error;
    }

    private static boolean isPlumbing(String className, Class<?>[] own) {
        // A soft assertion's proxy is named after the class that it extends.
        return FOREIGN.stream().anyMatch(className::startsWith)
                || Arrays.stream(own).anyMatch(type -> (className + "$").startsWith(type.getName() + "$"));
    }
}
