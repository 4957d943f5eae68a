package dev.lagotto.verifier;

import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.nodes.ControlFlowException;
import com.oracle.truffle.api.nodes.UnexpectedResultException;
import dev.lagotto.introspection.MisuseException;
import dev.lagotto.verifier.GuestValues.Opaque;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.graalvm.polyglot.PolyglotException;
import org.jspecify.annotations.Nullable;

/**
 * Makes and compares outcomes. An outcome is a {@linkplain GuestValues guest value}, a {@link Thrown}, a {@link Crash},
 * or a {@link Returned} for the user's own comparison. An expectation is an outcome that may hold {@link AnyOf}.
 */
final class Outcomes {
    private final Settings settings;
    private final Set<String> comparedByClass = new TreeSet<>();

    /** A guest exception. One Java class can stand for many guest types, so the guest's name for it counts too. */
    record Thrown(Class<?> type, String guestType) {}

    private record Returned(@Nullable Object value) {}

    private record AnyOf(Class<?> type) {}

    Outcomes(Settings settings) {
        this.settings = settings;
    }

    Object of(Call call, Object receiver, @Nullable Object[] arguments) {
        Object result;
        try {
            result = call.apply(receiver, arguments);
        } catch (UnexpectedResultException e) {
            result = e.getResult();
        } catch (Throwable e) {
            return thrown(e);
        }
        try {
            return settings.comparison == null ? GuestValues.of(result) : new Returned(result);
        } catch (InteropException | RuntimeException | AssertionError e) {
            return new Crash(e);
        }
    }

    static void ignore(Call call, Object receiver, @Nullable Object[] arguments) {
        try {
            call.apply(receiver, arguments);
        } catch (Throwable e) {
            passOnIfFatal(e);
        }
    }

    /** Truffle cancels a context with a ThreadDeath. */
    private static void passOnIfFatal(Throwable e) {
        if (e instanceof OutOfMemoryError || e instanceof ThreadDeath) {
            throw (Error) e;
        }
    }

    private Object thrown(Throwable e) {
        passOnIfFatal(e);
        if (e instanceof AbstractTruffleException) {
            return new Thrown(e.getClass(), guestType(e));
        }
        boolean declared = e instanceof Exception && !(e instanceof RuntimeException);
        boolean expected = declared
                || e instanceof ControlFlowException
                || (e instanceof PolyglotException polyglot && !polyglot.isInternalError());
        for (Class<? extends Throwable> allowed : settings.allowedExceptions) {
            expected |= allowed.isInstance(e);
        }
        return expected ? new Thrown(e.getClass(), "") : new Crash(e);
    }

    private static String guestType(Throwable e) {
        InteropLibrary interop = InteropLibrary.getUncached();
        try {
            return interop.hasMetaObject(e)
                    ? interop.asString(interop.getMetaQualifiedName(interop.getMetaObject(e)))
                    : "";
        } catch (InteropException unnamed) {
            return "";
        }
    }

    /** What two fresh runs of one input have in common, or null if they disagree. */
    @Nullable
    Object expectation(Object first, Object second) {
        if (matches(first, second)) {
            return first;
        }
        if (first instanceof Opaque one && second instanceof Opaque other) {
            Class<?> type = one.value().getClass();
            // Constants have no identity to lose, so two different ones are two different answers.
            if (type != other.value().getClass() || one.value() instanceof Enum || one.value() instanceof Class) {
                return null;
            }
            comparedByClass.add(type.getName());
            return new AnyOf(type);
        }
        if (first instanceof List<?> one && second instanceof List<?> other && one.size() == other.size()) {
            List<Object> elements = new ArrayList<>();
            for (int i = 0; i < one.size(); i++) {
                Object element = expectation(one.get(i), other.get(i));
                if (element == null) {
                    return null;
                }
                elements.add(element);
            }
            return elements;
        }
        return null;
    }

    boolean matches(Object expected, Object outcome) {
        if (expected instanceof Number || expected instanceof String || expected instanceof Boolean) {
            return expected.equals(outcome);
        } else if (expected instanceof Thrown one) {
            return outcome instanceof Thrown other && one.type == other.type && one.guestType.equals(other.guestType);
        } else if (expected instanceof Opaque one) {
            return outcome instanceof Opaque other && one.value().equals(other.value());
        } else if (expected instanceof AnyOf any) {
            return outcome instanceof Opaque other && other.value().getClass() == any.type;
        } else if (expected instanceof Returned one) {
            return outcome instanceof Returned other && compare(one.value, other.value);
        } else if (expected instanceof List<?> one) {
            return outcome instanceof List<?> other && allMatch(one, other);
        }
        return expected == outcome;
    }

    private boolean allMatch(List<?> expected, List<?> elements) {
        if (expected.size() != elements.size()) {
            return false;
        }
        for (int i = 0; i < expected.size(); i++) {
            if (!matches(expected.get(i), elements.get(i))) {
                return false;
            }
        }
        return true;
    }

    private boolean compare(@Nullable Object expected, @Nullable Object actual) {
        if (expected == null || actual == null || settings.comparison == null) {
            return expected == actual;
        }
        try {
            return settings.comparison.test(expected, actual);
        } catch (RuntimeException e) {
            throw new MisuseException(
                    "The comparison given to comparingWith threw " + e + " for " + JavaText.describe(expected) + " and "
                            + JavaText.describe(actual) + ". It must accept every result of the node.",
                    e);
        }
    }

    static String describe(Object outcome) {
        if (outcome instanceof Crash crash) {
            return "throws " + crash.error().getClass().getSimpleName();
        } else if (outcome instanceof Thrown thrown) {
            return "throws " + thrown.type.getSimpleName()
                    + (thrown.guestType.isEmpty() ? "" : " (" + thrown.guestType + ")");
        } else if (outcome instanceof AnyOf any) {
            return "a " + any.type.getSimpleName();
        } else if (outcome instanceof Returned returned) {
            return JavaText.describe(returned.value);
        } else if (outcome instanceof Opaque opaque) {
            return JavaText.describe(opaque.value());
        } else if (outcome instanceof List<?> array) {
            return array.stream().skip(1).limit(20).map(Outcomes::describe).toList() + (array.size() > 21 ? "..." : "");
        }
        return outcome instanceof Long || outcome instanceof Enum
                ? outcome.toString().toLowerCase(Locale.ROOT)
                : JavaText.describe(outcome);
    }

    List<String> comparedByClass() {
        return List.copyOf(comparedByClass);
    }
}
