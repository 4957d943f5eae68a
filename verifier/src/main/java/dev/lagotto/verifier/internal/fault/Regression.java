package dev.lagotto.verifier.internal.fault;

import com.oracle.truffle.api.strings.TruffleString;
import dev.lagotto.verifier.Replay;
import dev.lagotto.verifier.internal.explore.NodeTrials;
import dev.lagotto.verifier.internal.input.FurtherValues;
import dev.lagotto.verifier.internal.input.Given;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.subject.Step;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes steps as calls of {@link Replay}. */
public final class Regression {
    private static final int ONE_PER_LINE = 12;
    private static final int WIDTH = 100;

    private Regression() {}

    /** After a blank line. */
    public static String of(NodeTrials node, int[] steps, String ending) {
        StringBuilder text = new StringBuilder("\n\nAs a regression test, on the same verifier:\n  verifier.replay()");
        int width = WIDTH;
        for (int step : steps) {
            String call = step(node, step);
            if (steps.length <= ONE_PER_LINE || width + call.length() > WIDTH) {
                text.append("\n      ");
                width = 0;
            }
            text.append(call);
            width += call.length();
        }
        return text.append("\n      .").append(ending).append("();").toString();
    }

    private static String step(NodeTrials node, int step) {
        return switch (step) {
            case Step.COPY -> ".copy()";
            case Step.SWITCH_NODE -> ".switchNode()";
            case Step.SWITCH_CONTEXT -> ".switchContext()";
            case Step.UNCACHED -> ".uncached()";
            default ->
                step < 0
                        ? ".event("
                                + JavaText.literal(node.subject.eventOf(step).name()) + ")"
                        : ".call" + arguments(node, step);
        };
    }

    /** The arguments of an input as Java source, in parentheses. */
    static String arguments(NodeTrials node, int input) {
        @Nullable Object[] given = node.inputs.given(input);
        StringJoiner call = new StringJoiner(", ", "(", ")");
        for (int argument = 0; argument < given.length; argument++) {
            call.add(expression(given[argument], argument, node.settings.valuesOf(argument)));
        }
        return call.toString();
    }

    @SuppressWarnings("ReferenceEquality")
    private static String expression(@Nullable Object value, int argument, List<@Nullable Object> values) {
        if (value instanceof Given given && given.name() != null) {
            return "verifier.value(" + JavaText.literal(given.name()) + ")";
        }
        String literal = JavaText.literal(value);
        if (literal != null) {
            return value == null ? "(Object) null" : literal;
        }
        for (int index = 0; index < values.size(); index++) {
            if (values.get(index) == value) {
                return "verifier.value(" + argument + ", " + index + ")";
            }
        }
        return value instanceof TruffleString text
                ? "TruffleString.fromJavaStringUncached(" + JavaText.describe(text.toString())
                        + ", TruffleString.Encoding." + FurtherValues.encodingOf(text) + ")"
                : JavaText.describe(value);
    }
}
