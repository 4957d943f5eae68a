package dev.lagotto.verifier.internal.outcome;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.internal.input.JavaText;
import dev.lagotto.verifier.internal.outcome.Content.Composite;
import dev.lagotto.verifier.internal.outcome.Content.Constant;
import dev.lagotto.verifier.internal.outcome.Content.Dropped;
import dev.lagotto.verifier.internal.outcome.Content.Masked;
import dev.lagotto.verifier.internal.outcome.Content.Numeric;
import dev.lagotto.verifier.internal.outcome.Content.Raw;
import dev.lagotto.verifier.internal.outcome.Content.Text;
import dev.lagotto.verifier.internal.outcome.Outcome.Returned;
import dev.lagotto.verifier.internal.outcome.Outcome.Thrown;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Two outcomes are equal if they agree in all that two fresh runs agree in. */
public final class Equality {
    private final NumberRule numbers;
    private final @Nullable BiPredicate<Object, Object> comparison;
    private final Set<String> comparedByClass = new TreeSet<>();

    public Equality(NumberRule numbers) {
        this(numbers, null);
    }

    /** The comparison is the user's, for {@link Raw} results. */
    public Equality(NumberRule numbers, @Nullable BiPredicate<Object, Object> comparison) {
        this.numbers = numbers;
        this.comparison = comparison;
    }

    public boolean matches(Outcome expected, Outcome actual) {
        if (expected instanceof Returned one && actual instanceof Returned other) {
            return matches(one.value(), other.value()) && effectsMatch(one.effects(), other.effects());
        } else if (expected instanceof Outcome.Chance) {
            return !(actual instanceof Crash);
        }
        return expected instanceof Thrown one
                && actual instanceof Thrown other
                && haveSameType(one, other)
                && matches(one.message(), other.message())
                && effectsMatch(one.effects(), other.effects());
    }

    /** What two fresh runs agree in, or null if that is nothing worth checking. It can be narrowed by a third. */
    public @Nullable Outcome common(Outcome first, Outcome second) {
        if (first instanceof Crash || second instanceof Crash) {
            return first instanceof Crash && second instanceof Crash ? first : null;
        } else if (matches(first, second)) {
            return first instanceof Returned returned && !hasSubstance(returned.value()) ? null : first;
        }
        List<Effect> effects = new ArrayList<>();
        for (int i = 0; i < Math.min(first.effects().size(), second.effects().size()); i++) {
            Effect effect = first.effects().get(i);
            Content content = common(effect.content(), second.effects().get(i).content());
            if (effect.kind() == Effect.Kind.OBSERVATION && !hasSubstance(content)) {
                return null;
            }
            effects.add(new Effect(effect.kind(), effect.name(), content));
        }
        if (first instanceof Returned one && second instanceof Returned other) {
            Content value = common(one.value(), other.value());
            return hasSubstance(value) ? new Returned(value, effects) : null;
        }
        return first instanceof Thrown one && second instanceof Thrown other && haveSameType(one, other)
                ? new Thrown(one.type(), one.guestType(), common(one.message(), other.message()), effects)
                : null;
    }

    /** Where two outcomes that do not match differ. */
    public Difference difference(Outcome expected, Outcome actual) {
        if (expected instanceof Returned one && actual instanceof Returned other) {
            if (!matches(one.value(), other.value())) {
                Difference found = difference(one.value(), other.value());
                boolean byContent = one.value() instanceof Composite && other.value() instanceof Composite;
                return byContent ? found.as(Difference.Kind.CONTENT).within("the result") : found;
            }
        } else if (!(expected instanceof Thrown one && actual instanceof Thrown other && haveSameType(one, other))) {
            return new Difference(Difference.Kind.WHOLE, "", expected.describe(), actual.describe());
        } else if (!matches(one.message(), other.message())) {
            return difference(one.message(), other.message())
                    .as(Difference.Kind.MESSAGE)
                    .within("the message");
        }
        for (int i = 0; i < Math.min(expected.effects().size(), actual.effects().size()); i++) {
            Effect effect = expected.effects().get(i);
            if (!matches(effect.content(), actual.effects().get(i).content())) {
                return difference(effect.content(), actual.effects().get(i).content())
                        .as(
                                effect.kind() == Effect.Kind.ARGUMENT
                                        ? Difference.Kind.ARGUMENT
                                        : Difference.Kind.OTHER_EFFECT)
                        .within(effect.name());
            }
        }
        return new Difference(Difference.Kind.WHOLE, "", expected.describe(), actual.describe());
    }

    /** The types of objects of which nothing but the type was left to compare. */
    public List<String> comparedByClass() {
        return List.copyOf(comparedByClass);
    }

    private static boolean haveSameType(Thrown one, Thrown other) {
        return one.type().equals(other.type()) && one.guestType().equals(other.guestType());
    }

    private boolean effectsMatch(List<Effect> expected, List<Effect> actual) {
        boolean same = expected.size() == actual.size();
        for (int i = 0; same && i < expected.size(); i++) {
            same = matches(expected.get(i).content(), actual.get(i).content());
        }
        return same;
    }

    public boolean matches(Content expected, Content actual) {
        if (expected instanceof Numeric one) {
            return actual instanceof Numeric other && matches(one.value(), other.value());
        } else if (expected instanceof Text one) {
            return actual instanceof Text other && one.value().equals(other.value());
        } else if (expected instanceof Constant one) {
            return actual instanceof Constant other && Objects.equals(one.value(), other.value());
        } else if (expected instanceof Composite one) {
            return actual instanceof Composite other
                    && haveSameLayout(one, other)
                    && firstMismatch(one, other) < 0
                    && (one.identity() == null || one.identity().equals(other.identity()));
        } else if (expected instanceof Masked one) {
            return actual instanceof Text other && TextMasks.matches(one.tokens(), other.value());
        } else if (expected instanceof Raw one) {
            return actual instanceof Raw other && compare(one.value(), other.value());
        }
        return typeOf(expected).isEmpty() || typeOf(expected).equals(typeOf(actual));
    }

    private boolean matches(Number one, Number other) {
        if (one.equals(other)) {
            return true;
        } else if (!ExactNumbers.haveSameValue(one, other)) {
            return false;
        }
        boolean isFloat = ExactNumbers.isFloat(one);
        return isFloat == ExactNumbers.isFloat(other)
                || numbers.showsAlike(isFloat ? other : one, isFloat ? one : other);
    }

    private static boolean haveSameLayout(Composite one, Composite other) {
        return one.type().equals(other.type())
                && one.parts().size() == other.parts().size()
                && one.labels().equals(other.labels());
    }

    private int firstMismatch(Composite one, Composite other) {
        for (int i = 0; i < one.parts().size(); i++) {
            if (!matches(one.parts().get(i), other.parts().get(i))) {
                return i;
            }
        }
        return -1;
    }

    private Content common(Content first, Content second) {
        if (first instanceof Composite one && second instanceof Composite other && haveSameLayout(one, other)) {
            List<Content> parts = new ArrayList<>(one.parts().size());
            for (int i = 0; i < one.parts().size(); i++) {
                parts.add(common(one.parts().get(i), other.parts().get(i)));
            }
            Object identity = Objects.equals(one.identity(), other.identity()) ? one.identity() : null;
            if (identity == null && one.identity() != null && parts.stream().noneMatch(Equality::hasSubstance)) {
                comparedByClass.add(one.type());
            }
            return new Composite(one.type(), one.labels(), parts, identity, one.unread());
        } else if (matches(first, second)) {
            return first;
        }
        List<String> one = tokens(first);
        List<String> other = tokens(second);
        List<String> mask = one == null || other == null ? null : TextMasks.common(one, other);
        return mask != null ? new Masked(mask) : new Dropped(typeOf(first).equals(typeOf(second)) ? typeOf(first) : "");
    }

    private static @Nullable List<String> tokens(Content content) {
        if (content instanceof Masked masked) {
            return masked.tokens();
        }
        return content instanceof Text text ? TextMasks.tokens(text.value()) : null;
    }

    /** Whether an expectation says more than the class of something that has content. */
    private static boolean hasSubstance(Content content) {
        if (!(content instanceof Composite composite)) {
            return !(content instanceof Dropped);
        }
        return composite.identity() != null
                || (composite.parts().isEmpty() && !composite.unread())
                || composite.parts().stream().anyMatch(Equality::hasSubstance);
    }

    private static String typeOf(Content content) {
        if (content instanceof Composite composite) {
            return composite.type();
        } else if (content instanceof Dropped dropped) {
            return dropped.type();
        }
        return content instanceof Masked
                ? Text.class.getName()
                : content.getClass().getName();
    }

    private Difference difference(Content expected, Content actual) {
        if (expected instanceof Composite one && actual instanceof Composite other && haveSameLayout(one, other)) {
            int part = firstMismatch(one, other);
            if (part < 0) {
                return new Difference(
                        Difference.Kind.WHOLE, "", ContentText.of(one), "another object that looks the same");
            }
            return difference(one.parts().get(part), other.parts().get(part))
                    .within(
                            one.labels().isEmpty()
                                    ? "[" + part + "]"
                                    : "." + one.labels().get(part));
        }
        boolean onlyKind = expected instanceof Numeric one
                && actual instanceof Numeric other
                && ExactNumbers.haveSameValue(one.value(), other.value());
        return new Difference(
                onlyKind ? Difference.Kind.INTEGER_AND_FLOAT : Difference.Kind.WHOLE,
                "",
                ContentText.of(expected),
                ContentText.of(actual));
    }

    private boolean compare(Object expected, Object actual) {
        try {
            return Objects.requireNonNull(comparison).test(expected, actual);
        } catch (RuntimeException e) {
            throw new MisuseException(
                    "The comparison given to comparingWith threw " + e + " for " + JavaText.describe(expected) + " and "
                            + JavaText.describe(actual) + ". It must accept every result of the node.",
                    e);
        }
    }
}
