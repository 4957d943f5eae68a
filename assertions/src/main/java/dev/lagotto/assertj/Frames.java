package dev.lagotto.assertj;

import java.util.Arrays;
import java.util.List;

/** Trims a failure's stack trace, so that its top frame is the user's. */
final class Frames {
    private static final List<String> FOREIGN = List.of("org.assertj.", "java.lang.reflect.", "jdk.internal.reflect.");
    private static final List<Class<?>> OWN = List.of(
            Frames.class,
            CheckingAssert.class,
            AbstractNodeAssert.class,
            NodeAssert.class,
            NodeSnapshotAssert.class,
            TreeAssert.class,
            AbstractHistogramAssert.class,
            RecordingAssert.class,
            HistogramAssert.class);

    private Frames() {}

    static AssertionError startAtCaller(AssertionError error) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        int first = 0;
        while (first < frames.length && isPlumbing(frames[first].getClassName())) {
            first++;
        }
        error.setStackTrace(Arrays.copyOfRange(frames, first, frames.length));
        return error;
    }

    private static boolean isPlumbing(String className) {
        // A soft assertion's proxy is named after the class that it extends.
        return FOREIGN.stream().anyMatch(className::startsWith)
                || OWN.stream().anyMatch(own -> (className + "$").startsWith(own.getName() + "$"));
    }
}
