package dev.lagotto.verifier.internal.input;

import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.Reentry;
import java.util.function.Function;
import java.util.function.Supplier;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** A value that is more than itself: it has a name, comes wrapped in a polyglot value, or is made anew for each call. */
public final class Given {
    /** For a look at a value outside any call. */
    public static final Reentry NO_CALL = arguments -> {
        throw new MisuseException(
                "A value from ValueSet.reentrant may run the node only while a NodeVerifier's call uses it.");
    };

    private enum Kind {
        CONSTANT,
        FRESH,
        REENTRANT
    }

    private final Kind kind;
    private final @Nullable String name;
    private final Function<Reentry, ? extends @Nullable Object> maker;
    private @Nullable Object constant;
    private boolean isUnwrapped;
    private volatile @Nullable String text;

    private Given(Kind kind, @Nullable String name, Function<Reentry, ? extends @Nullable Object> maker) {
        this.kind = kind;
        this.name = name;
        this.maker = maker;
    }

    public static Given fresh(Supplier<?> supplier) {
        return new Given(Kind.FRESH, null, again -> supplier.get());
    }

    public static Given reentrant(Function<Reentry, ?> maker) {
        return new Given(Kind.REENTRANT, null, maker);
    }

    public static Given polyglot(Value value) {
        return new Given(Kind.CONSTANT, null, again -> value);
    }

    public static Given named(String name, @Nullable Object value) {
        return value instanceof Given given
                ? new Given(given.kind, name, given.maker)
                : new Given(Kind.CONSTANT, name, again -> value);
    }

    /** What a call receives for a value as the user gave it. */
    public static @Nullable Object argument(@Nullable Object value, Reentry again) {
        return value instanceof Given given ? given.get(again) : value;
    }

    public static boolean isMadeAnew(@Nullable Object value) {
        return value instanceof Given given && given.kind != Kind.CONSTANT;
    }

    public static boolean isFresh(@Nullable Object value) {
        return value instanceof Given given && given.kind == Kind.FRESH;
    }

    public static boolean isReentrant(@Nullable Object value) {
        return value instanceof Given given && given.kind == Kind.REENTRANT;
    }

    public @Nullable String name() {
        return name;
    }

    /** The context of a polyglot value. */
    public @Nullable Context context() {
        return kind == Kind.CONSTANT && maker.apply(NO_CALL) instanceof Value value ? value.getContext() : null;
    }

    public @Nullable Object outsideTheVerifier() {
        return make(NO_CALL);
    }

    /** A value is described when it is first made: later it may have changed, or be out of reach in its context. */
    public String describe() {
        String known = name != null ? name : text;
        return known != null ? known : "a supplied value";
    }

    private @Nullable Object get(Reentry again) {
        if (isUnwrapped) {
            return constant;
        }
        Object made = make(again);
        Object value = made instanceof Value polyglot ? PolyglotValues.unwrap(polyglot) : made;
        if (name == null && text == null) {
            text = kind == Kind.REENTRANT ? "a value that runs the node" : JavaText.describe(value);
        }
        if (kind == Kind.CONSTANT) {
            constant = value;
            isUnwrapped = true;
        }
        return value;
    }

    private @Nullable Object make(Reentry again) {
        try {
            return maker.apply(again);
        } catch (RuntimeException e) {
            throw new MisuseException(
                    "A supplier given to ValueSet." + (kind == Kind.FRESH ? "fresh" : "reentrant") + " threw " + e
                            + ". It must return a value.",
                    e);
        }
    }
}
