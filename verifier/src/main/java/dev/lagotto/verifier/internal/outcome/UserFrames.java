package dev.lagotto.verifier.internal.outcome;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;

/** Picks the frames that a user can edit out of a stack trace. */
public final class UserFrames {
    private static final int MOST_LINES = 10;
    private static final List<String> LAGOTTO = List.of(
            "dev.lagotto.verifier.internal.",
            "dev.lagotto.verifier.NodeVerifier",
            "dev.lagotto.introspection.internal.");
    private static final List<String> PLATFORM = List.of(
            "java.",
            "jdk.",
            "sun.",
            "com.oracle.truffle.api.",
            "com.oracle.truffle.runtime.",
            "com.oracle.truffle.polyglot.");

    private UserFrames() {}

    /** From the top to the verifier's call, less the frames of the JDK, of Truffle and of generated code. */
    public static List<StackTraceElement> of(StackTraceElement[] frames) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : frames) {
            String owner = frame.getClassName();
            if (startsWithAny(owner, LAGOTTO)) {
                if (!own.isEmpty()) {
                    break;
                }
            } else if (!startsWithAny(owner, PLATFORM) && !isGenerated(owner) && !owner.contains("$$Lambda")) {
                own.add(frame);
            }
        }
        return own;
    }

    /** A line for each, after a line break. A long trace loses its middle, so that it still ends in the node. */
    public static String describe(StackTraceElement[] frames) {
        List<StackTraceElement> own = List.copyOf(new LinkedHashSet<>(of(frames)));
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < own.size(); i++) {
            StackTraceElement frame = own.get(i);
            if (i < MOST_LINES / 2 || i >= own.size() - MOST_LINES / 2) {
                String owner = frame.getClassName();
                text.append("\n  at " + owner.substring(owner.lastIndexOf('.') + 1) + "." + frame.getMethodName() + "("
                        + frame.getFileName() + ":" + frame.getLineNumber() + ")");
            } else if (i == MOST_LINES / 2) {
                text.append("\n  ... " + (own.size() - MOST_LINES) + " more");
            }
        }
        return text.toString();
    }

    /** Whether the DSL processor wrote the class, as far as its name tells. */
    public static boolean isGenerated(String className) {
        return className.endsWith("Gen") || className.contains("Gen$");
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }
}
