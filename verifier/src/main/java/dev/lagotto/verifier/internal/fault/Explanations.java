package dev.lagotto.verifier.internal.fault;

import com.oracle.truffle.api.dsl.InlineSupport;
import com.oracle.truffle.api.dsl.UnsupportedSpecializationException;
import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Difference;
import dev.lagotto.verifier.internal.outcome.Outcome;
import dev.lagotto.verifier.internal.outcome.UserFrames;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paragraphs that say why an outcome is wrong. Each starts with a blank line. */
public final class Explanations {
    private Explanations() {}

    /** Where the outcomes differ, if their words do not show it, and the setting that would let them. */
    public static String of(NodeTrials node, @Nullable Outcome expected, Outcome actual) {
        if (actual instanceof Crash crash) {
            return of(crash);
        } else if (expected == null) {
            return "";
        }
        Difference difference = node.trials.equality().difference(expected, actual);
        String where = difference.place().isEmpty()
                ? ""
                : "\n\nThey differ in " + difference.place() + ": expected " + difference.expected() + ", but was "
                        + difference.actual() + ".";
        return where
                + switch (difference.kind()) {
                    case INTEGER_AND_FLOAT ->
                        "\n\nOne is an integer and one a float. If your language cannot tell them apart:\n  .equatingIntegersAndFloats()";
                    case CONTENT ->
                        "\n\nObjects compare by content. If these two mean the same, say how to compare:\n  .comparingWith((expected, actual) -> ...)";
                    case MESSAGE -> "\n\nIf the wording of exceptions may vary:\n  .ignoringMessages()";
                    case ARGUMENT ->
                        "\n\nWhat a call does to a fresh argument is part of its outcome. If that may vary:\n  .ignoringArgumentChanges()";
                    case WHOLE, OTHER_EFFECT -> "";
                };
    }

    /** The two outcomes in words that differ: the results if they do, and else the effects. */
    public static List<String> verbs(NodeTrials node, Outcome expected, Outcome actual) {
        if (!expected.describe().equals(actual.describe()) || actual instanceof Crash) {
            return List.of(expected.verb(), actual.verb());
        }
        Difference difference = node.trials.equality().difference(expected, actual);
        String verb = difference.place().isEmpty() ? "gives " : "leaves " + difference.place() + " as ";
        return List.of(verb + difference.expected(), verb + difference.actual());
    }

    /** Truffle's own message for an unsupported input holds identity hashes, so that one is written anew. */
    static String of(Crash crash) {
        if (crash.error() instanceof UnsupportedSpecializationException unsupported) {
            return "\n\nNo specialization of " + (crash.place().isEmpty() ? "the node" : Names.simple(crash.place()))
                    + " takes " + JavaText.show(unsupported.getSuppliedValues()) + ".";
        }
        String advice = isWrongInlineTarget(crash)
                ? "\n\nThat line gives an inlined node the wrong inline target. Pass the node that a @Bind parameter gives."
                : "";
        return "\n\n" + crash.error() + UserFrames.describe(crash.error().getStackTrace()) + advice;
    }

    /** An inlined field fails when it is read from an object that does not have it. */
    static boolean isWrongInlineTarget(Crash crash) {
        for (StackTraceElement frame : crash.error().getStackTrace()) {
            if (frame.getClassName().startsWith(InlineSupport.class.getName())) {
                return true;
            } else if (!UserFrames.of(new StackTraceElement[] {frame}).isEmpty()) {
                break;
            }
        }
        return false;
    }
}
