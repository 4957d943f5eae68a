package dev.lagotto.verifier.internal.guest.cause;

import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.Check;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.UserFrames;
import java.util.List;

/** Tells internal errors apart by their class, and by the method or node that they come from. */
public final class CrashCause {
    private CrashCause() {}

    public static Cause of(Crash crash, String function) {
        Throwable error = crash.error();
        List<StackTraceElement> frames = UserFrames.of(error.getStackTrace()).stream()
                .takeWhile(frame -> !frame.getClassName().startsWith("org.graalvm.polyglot."))
                .toList();
        String place;
        if (crash.isUnsupported() && !crash.place().isEmpty()) {
            place = NodeCause.nameOf(crash.place());
        } else if (!frames.isEmpty()) {
            place = NodeCause.nameOf(frames.get(0).getClassName()) + "."
                    + frames.get(0).getMethodName();
        } else {
            return new Cause(
                    Check.TOTAL,
                    prefixOf(crash) + function,
                    "",
                    List.of(
                            crash.type(),
                            "It has no stack trace. If the JVM left it out, -XX:-OmitStackTraceInFastThrow keeps it."));
        }
        // Truffle's own message for an unsupported input holds identity hashes.
        String headline = error instanceof UnsupportedSpecializationException
                ? "No specialization of " + place + " takes its operands."
                : Names.printable(error.toString());
        return new Cause(
                Check.TOTAL,
                prefixOf(crash) + place,
                place,
                (headline + UserFrames.describe(frames.toArray(StackTraceElement[]::new)))
                        .lines()
                        .toList());
    }

    /** How the keys of all crashes of this class begin. */
    public static String prefixOf(Crash crash) {
        return "crash " + Names.simple(crash.type()) + " in ";
    }
}
