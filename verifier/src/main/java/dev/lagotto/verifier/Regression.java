package dev.lagotto.verifier;

import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes steps as calls of {@link Replay}. */
final class Regression {
    private static final int ONE_PER_LINE = 12;
    private static final int WIDTH = 100;

    private Regression() {}

    static String of(Rig rig, int[] steps, String ending) {
        StringBuilder text = new StringBuilder("As a regression test, on the same verifier:\n  verifier.replay()");
        int width = WIDTH;
        for (int step : steps) {
            String call = step(rig, step);
            if (steps.length <= ONE_PER_LINE || width + call.length() > WIDTH) {
                text.append("\n      ");
                width = 0;
            }
            text.append(call);
            width += call.length();
        }
        return text.append("\n      .").append(ending).append("();").toString();
    }

    private static String step(Rig rig, int step) {
        return switch (step) {
            case Step.COPY -> ".copy()";
            case Step.SWITCH_NODE -> ".switchNode()";
            case Step.SWITCH_CONTEXT -> ".switchContext()";
            case Step.UNCACHED -> ".uncached()";
            default -> call(rig.settings, rig.inputs.given(step));
        };
    }

    private static String call(Settings settings, @Nullable Object[] given) {
        StringJoiner call = new StringJoiner(", ", ".call(", ")");
        for (int argument = 0; argument < given.length; argument++) {
            call.add(expression(given[argument], argument, settings.valuesOf(argument)));
        }
        return call.toString();
    }

    private static String expression(@Nullable Object value, int argument, List<@Nullable Object> values) {
        String literal = JavaText.literal(value);
        if (literal != null) {
            return value == null ? "(Object) null" : literal;
        }
        for (int index = 0; index < values.size(); index++) {
            if (values.get(index) == value) {
                return "verifier.value(" + argument + ", " + index + ")";
            }
        }
        return JavaText.describe(value);
    }
}
