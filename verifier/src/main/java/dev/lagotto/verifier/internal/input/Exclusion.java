package dev.lagotto.verifier.internal.input;

import dev.lagotto.verifier.internal.outcome.Capture;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Inputs that are out of scope.
 *
 * @param method the method that added it, for messages
 * @param fits whether it makes sense for an execution of so many arguments
 */
public record Exclusion(String method, Predicate<Integer> fits, Predicate<@Nullable Object[]> excludes) {
    public static Exclusion ofType(Class<?> type) {
        return new Exclusion("excludingType", arity -> true, input -> {
            for (Object value : input) {
                if (isA(type, value)) {
                    return true;
                }
            }
            return false;
        });
    }

    public static Exclusion ofArgument(int argument, Class<?> type) {
        return new Exclusion(
                "excludingArgumentType",
                arity -> argument >= 0 && argument < arity,
                input -> isA(type, input[argument]));
    }

    public static Exclusion ofCombination(Class<?>[] types) {
        return new Exclusion("excludingCombination", arity -> arity == types.length, input -> {
            for (int i = 0; i < input.length; i++) {
                if (!isA(types[i], input[i])) {
                    return false;
                }
            }
            return true;
        });
    }

    public static Exclusion ofInput(@Nullable Object[] arguments) {
        return new Exclusion(
                "excludingInput",
                arity -> arity == arguments.length,
                input -> IntStream.range(0, input.length).allMatch(i -> isSame(arguments[i], input[i])));
    }

    public static Exclusion ofValue(@Nullable Object value) {
        return new Exclusion(
                "excludingValue", arity -> true, input -> Arrays.stream(input).anyMatch(one -> isSame(value, one)));
    }

    /** A value that is made anew is known by its content. */
    private static boolean isSame(@Nullable Object excluded, @Nullable Object value) {
        Object sample = Given.argument(excluded, Given.NO_CALL);
        return Objects.deepEquals(sample, value)
                || (Given.isFresh(excluded)
                        && Capture.detached()
                                .of(sample)
                                .equals(Capture.detached().of(value)));
    }

    public static Class<?> typeOf(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        return value == null ? Void.class : value.getClass();
    }

    private static boolean isA(Class<?> type, @Nullable Object value) {
        return value == null ? type == Void.class : type.isInstance(value);
    }
}
