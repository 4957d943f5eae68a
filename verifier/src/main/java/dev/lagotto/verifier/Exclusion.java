package dev.lagotto.verifier;

import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Inputs that are out of scope.
 *
 * @param method the method that added it, for messages
 * @param fits whether it makes sense for an execution of so many arguments
 */
record Exclusion(String method, Predicate<Integer> fits, Predicate<@Nullable Object[]> excludes) {
    static Exclusion ofType(Class<?> type) {
        return new Exclusion("excludingType", arity -> true, input -> {
            for (Object value : input) {
                if (isA(type, value)) {
                    return true;
                }
            }
            return false;
        });
    }

    static Exclusion ofArgument(int argument, Class<?> type) {
        return new Exclusion(
                "excludingArgumentType",
                arity -> argument >= 0 && argument < arity,
                input -> isA(type, input[argument]));
    }

    static Exclusion ofCombination(Class<?>[] types) {
        return new Exclusion("excludingCombination", arity -> arity == types.length, input -> {
            for (int i = 0; i < input.length; i++) {
                if (!isA(types[i], input[i])) {
                    return false;
                }
            }
            return true;
        });
    }

    static Exclusion ofInput(@Nullable Object[] arguments) {
        return new Exclusion(
                "excludingInput", arity -> arity == arguments.length, input -> Objects.deepEquals(arguments, input));
    }

    static Class<?> typeOf(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        }
        return value == null ? Void.class : value.getClass();
    }

    private static boolean isA(Class<?> type, @Nullable Object value) {
        return value == null ? type == Void.class : type.isInstance(value);
    }
}
