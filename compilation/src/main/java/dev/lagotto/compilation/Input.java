package dev.lagotto.compilation;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.introspection.internal.text.Values;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The arguments of one call. */
final class Input {
    private final @Nullable Object[] arguments;

    Input(@Nullable Object @Nullable [] arguments) {
        if (arguments == null) {
            throw new MisuseException("The argument array is null; to pass one null, write (Object) null");
        }
        this.arguments = arguments.clone();
    }

    /** A copy, since a callee may write to its argument array. */
    @Nullable
    Object[] arguments() {
        return arguments.clone();
    }

    @Override
    public String toString() {
        return Arrays.stream(arguments).map(Values::describe).collect(Collectors.joining(", ", "(", ")"));
    }
}
