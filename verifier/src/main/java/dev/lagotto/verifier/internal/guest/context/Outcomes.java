package dev.lagotto.verifier.internal.guest.context;

import dev.lagotto.introspection.internal.text.Names;
import dev.lagotto.verifier.internal.outcome.Content;
import dev.lagotto.verifier.internal.outcome.ContentText;
import dev.lagotto.verifier.internal.outcome.Crash;
import dev.lagotto.verifier.internal.outcome.Difference;
import dev.lagotto.verifier.internal.outcome.Effect;
import dev.lagotto.verifier.internal.outcome.Equality;
import dev.lagotto.verifier.internal.outcome.NumberRule;
import dev.lagotto.verifier.internal.outcome.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compares and words the outcomes of guest calls, whose values {@link Shown} has read. */
public final class Outcomes {
    static final String OUTPUT = "the output";

    private static final int MOST_CHARACTERS = 200;

    /** The type and the display string tell an integer from a float where the language does. It has no other state. */
    public static final Equality EQUALITY = new Equality(NumberRule.ALWAYS);

    private Outcomes() {}

    public static boolean match(Outcome expected, Outcome actual) {
        return EQUALITY.matches(expected, actual);
    }

    public static @Nullable Outcome common(Outcome first, Outcome second) {
        return EQUALITY.common(first, second);
    }

    public static boolean isCrash(Outcome outcome) {
        return outcome instanceof Crash;
    }

    /** Whether they match, apart from what the arguments look like afterwards. */
    public static boolean answerAlike(Outcome one, Outcome other) {
        return match(one.without(Effect.Kind.ARGUMENT), other.without(Effect.Kind.ARGUMENT));
    }

    /** The type of the result, or the first word of the error. */
    public static String sortOf(Outcome outcome) {
        if (outcome instanceof Outcome.Returned returned) {
            return part(returned.value(), Shown.TYPE_NAME);
        } else if (outcome instanceof Outcome.Thrown thrown && thrown.message() instanceof Content.Text message) {
            int colon = message.value().indexOf(':');
            return "throws " + message.value().substring(0, Math.max(0, colon));
        }
        return outcome.describe();
    }

    /** Such as "gives 0 (int)". */
    public static String describe(Outcome outcome) {
        if (outcome instanceof Outcome.Returned returned) {
            return "gives " + describe(returned.value());
        }
        return outcome instanceof Outcome.Thrown thrown ? "throws " + text(thrown.message()) : outcome.describe();
    }

    /** Words for each of two outcomes that do not match, which take in the place where they differ. */
    public static List<String> contrast(Outcome expected, Outcome actual) {
        String one = describe(expected);
        String other = describe(actual);
        if (!one.equals(other) && !match(expected.with(List.of()), actual.with(List.of()))) {
            return List.of(one, other);
        }
        for (int i = 0; i < Math.min(expected.effects().size(), actual.effects().size()); i++) {
            Effect first = expected.effects().get(i);
            Effect second = actual.effects().get(i);
            if (!EQUALITY.matches(first.content(), second.content())
                    && !leaves(first).equals(leaves(second))) {
                return List.of(one + leaves(first), other + leaves(second));
            }
        }
        Difference difference = EQUALITY.difference(expected, actual);
        String place = difference.place().replace(".content", "").replace(".display", "");
        return List.of(
                one + ", where " + place + " is " + difference.expected(),
                other + ", where " + place + " is " + difference.actual());
    }

    private static String leaves(Effect effect) {
        return effect.name().equals(OUTPUT)
                ? " and prints " + ContentText.of(effect.content())
                : " and leaves " + effect.name() + " as " + describe(effect.content());
    }

    private static String describe(Content value) {
        String type = part(value, Shown.TYPE_NAME);
        return part(value, Shown.DISPLAY) + (type.isEmpty() ? "" : " (" + type + ")");
    }

    private static String part(Content value, int index) {
        return text(value instanceof Content.Composite shown ? shown.parts().get(index) : value);
    }

    private static String text(Content content) {
        String text = content instanceof Content.Text plain ? plain.value() : ContentText.of(content);
        return Names.printable(text.length() > MOST_CHARACTERS ? text.substring(0, MOST_CHARACTERS) + "..." : text);
    }
}
