package dev.lagotto.verifier.internal.input;

import dev.lagotto.introspection.internal.catalog.Members;
import dev.lagotto.verifier.internal.foreign.ForeignFunction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Gets at the guest object in a polyglot value, by passing the value to a function of Lagotto's own. */
public final class PolyglotValues {
    private PolyglotValues() {}

    public static @Nullable Object unwrap(Value value) {
        return inside(value, guest -> guest);
    }

    /** Applies a function to the guest object, with the value's context entered. */
    public static <R extends @Nullable Object> R inside(Value value, Function<@Nullable Object, R> function) {
        Context context = value.getContext();
        if (context == null) {
            return function.apply(value.as(Object.class));
        }
        return call(context, arguments -> function.apply(arguments[0]), value);
    }

    /** Runs work in a context, even one that came from a value and so refuses {@link Context#enter}. */
    public static <R> R inside(Context context, Supplier<R> work) {
        return call(context, arguments -> work.get());
    }

    /** The engine would wrap what the function returns or throws, so both go around it. */
    private static <R extends @Nullable Object> R call(
            Context context, Function<Object[], R> function, Object... arguments) {
        List<R> result = new ArrayList<>(1);
        List<Throwable> thrown = new ArrayList<>(0);
        ForeignFunction entry = new ForeignFunction(guests -> {
            try {
                return result.add(function.apply(guests));
            } catch (RuntimeException | Error e) {
                return thrown.add(e);
            }
        });
        context.asValue(entry).executeVoid(arguments);
        if (!thrown.isEmpty()) {
            throw Members.unchecked(thrown.get(0));
        }
        return result.get(0);
    }
}
